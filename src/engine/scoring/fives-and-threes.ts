import { endCounts } from '../chain';
import { at, sum } from '../lists';
import { pointsOf, totalsOf } from '../totals';
import type { Award } from '../types';
import type { Scorer } from './scorer';

/** A fifth of a count that five divides, and a third of one that three divides: 15 scores 8. */
export const fivesAndThreesIn = (count: number): number =>
  (count % 5 === 0 ? count / 5 : 0) + (count % 3 === 0 ? count / 3 : 0);

/** The target must be reached exactly, so a tile's score that would pass it is void as a whole. */
export const fivesAndThrees: Scorer = {
  applies: ({ scoring }) => scoring === 'fives-and-threes',
  endsRoundAtTarget: true,
  afterTile({ round, side, isLastTile }) {
    const counts = endCounts(round.ends);
    const by = { side, seat: round.turn };
    const all: Award[] = [
      { kind: 'fivesAndThrees', ...by, points: fivesAndThreesIn(sum(counts)), counts },
      { kind: 'chip', ...by, points: Number(isLastTile) },
    ];
    const awards = all.filter(({ points }) => points > 0);
    const passes = at(totalsOf(round), side) + pointsOf(awards) > round.rules.target;
    return passes ? [{ kind: 'pastTarget', ...by, points: 0, counts: [pointsOf(awards)] }] : awards;
  },
};
