import type { Scorer } from './scorer';

/** For going out with the 0-0. */
export const chuchazo: Scorer = {
  applies: (rules) => rules.chuchazo > 0,
  afterTile: ({ round: { rules, turn }, move: { tile }, side, isLastTile }) =>
    isLastTile && tile === '0-0' ? [{ kind: 'chuchazo', side, seat: turn, points: rules.chuchazo, tiles: [tile] }] : [],
};
