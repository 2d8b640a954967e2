import type { Scorer } from './scorer';

const PRIZES = [100, 75, 50, 25];

/** To the winners of a match's first rounds. The prize of a tied round is lost. */
export const roundPrizes: Scorer = {
  applies: (rules) => rules.roundPrizes,
  atEnd({ round, winner }) {
    const points = PRIZES[round.index];
    return winner !== null && points ? [{ kind: 'roundPrize', side: winner, points }] : [];
  },
};
