import { endCounts } from '../chain';
import { sum } from '../lists';
import type { PublicRound } from '../types';
import { onceIn } from './entry';
import { fivesAndThrees } from './fives-and-threes';
import type { Scorer } from './scorer';
import { pipsTaken } from './winner-takes';

/** Ends that add up to a multiple of five score it. The pips taken at the end are rounded once to the nearest five. */
export const fives: Scorer = {
  applies: ({ scoring }) => scoring === 'fives',
  endsRoundAtTarget: true,
  afterTile({ round, side }) {
    const counts = endCounts(round.ends);
    const points = sum(counts);
    return points > 0 && points % 5 === 0
      ? [onceIn(round, { kind: 'count', side, seat: round.turn, points, counts })]
      : [];
  },
  atEnd: (ended) =>
    pipsTaken(ended).map((award) => onceIn(ended.round, { ...award, points: Math.round(award.points / 5) * 5 })),
};

/** What each end counts, in a game in which the ends are counted. Null in any other. */
export const countOfEnds = ({ rules, ends }: PublicRound): number[] | null =>
  fives.applies(rules) || fivesAndThrees.applies(rules) ? endCounts(ends) : null;
