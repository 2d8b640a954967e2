import { COACH_VERSION } from '../coach/findings';
import { IDEAS, type Idea } from '../coach/ideas';
import { unitOf, type Unit } from '../coach/unit';
import { rulesOf, sum } from '../engine';
import type { MatchReviews, RoundReview } from '../storage/reviews';
import type { Summary } from '../storage/summary';
import { ownMatches } from './statistics';

/** What the stored reviews of the player's own finished matches leave to learn. */

export interface OwnMistake {
  /** The same in a copy of the match, such as one that was played again from a later move. */
  readonly key: string;
  readonly id: string;
  /** These two count from 0. */
  readonly round: number;
  readonly move: number;
  readonly finishedAt: number;
}

export interface CostlyIdea {
  readonly idea: Idea;
  readonly unit: Unit;
  /** In all, over `rounds` rounds. */
  readonly cost: number;
  readonly rounds: number;
}

/** Older rounds are left out, so that a fault which was mended stops being named. */
export const RECENT_ROUNDS = 100;

interface Reviewed {
  readonly match: Summary;
  readonly review: RoundReview;
}

/** Latest first, and only as today's coach judged them. */
function reviewedRounds(summaries: readonly Summary[], reviews: readonly MatchReviews[]): Reviewed[] {
  const byMatch = new Map(reviews.map(({ id, rounds }) => [id, rounds]));
  return ownMatches(summaries)
    .flatMap((match) => (byMatch.get(match.id) ?? []).map((review) => ({ match, review })))
    .filter(({ review }) => review.coach === COACH_VERSION)
    .reverse();
}

/** From the latest round back. */
export function ownMistakes(summaries: readonly Summary[], reviews: readonly MatchReviews[]): OwnMistake[] {
  const all = reviewedRounds(summaries, reviews).flatMap(({ match: { id, seed, finishedAt }, review }) =>
    (review.mistakes ?? []).map(({ move, cost }) => {
      const { round } = review;
      return { key: [seed, round, move, cost].join('/'), id, round, move, finishedAt };
    }),
  );
  return [...new Map(all.map((mistake) => [mistake.key, mistake])).values()];
}

/** Points and chances cannot be added, so only rounds of the commoner unit count. Null if no idea has cost anything. */
export function costliestIdea(summaries: readonly Summary[], reviews: readonly MatchReviews[]): CostlyIdea | null {
  const recent = reviewedRounds(summaries, reviews).slice(0, RECENT_ROUNDS);
  const inUnit = (unit: Unit): Reviewed[] => recent.filter(({ match }) => unitOf(rulesOf(match.options)) === unit);
  const unit = 2 * inUnit('points').length >= recent.length ? 'points' : 'chance';
  const rounds = inUnit(unit);
  const costs = IDEAS.map((idea) => ({ idea, cost: sum(rounds.map(({ review }) => review.ideas?.[idea] ?? 0)) }));
  const [worst] = costs.sort((a, b) => b.cost - a.cost);
  return worst && worst.cost > 0 ? { ...worst, unit, rounds: rounds.length } : null;
}
