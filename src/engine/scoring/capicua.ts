import { openPips } from '../chain';
import { hasPip } from '../tiles';
import type { Scorer } from './scorer';

/** For going out with a tile that fits both ends, while they show two different numbers. */
export const capicua: Scorer = {
  applies: (rules) => rules.capicua > 0,
  afterTile({ before: { rules, ends, turn }, move: { tile }, side, isLastTile }) {
    const open = isLastTile ? openPips(ends) : [];
    const fitsBoth = open.length === 2 && open.every((pip) => hasPip(tile, pip));
    return fitsBoth ? [{ kind: 'capicua', side, seat: turn, points: rules.capicua, tiles: [tile] }] : [];
  },
};
