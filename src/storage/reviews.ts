import * as v from 'valibot';
import type { Collection } from './kind';

/** What the coach's review of one round found. */
export interface RoundReview {
  readonly round: number;
  /** How many of the player's moves were choices. */
  readonly choices: number;
  /** What they cost in all: points, or where a round is one mark, points in 100 of the chance to win it. */
  readonly cost: number;
  /** The version of the coach that judged them. Release 1.0 wrote none. */
  readonly coach?: number | undefined;
  /** The cost by the name of the idea that was missed. A newer coach may know other ideas. */
  readonly ideas?: Readonly<Partial<Record<string, number>>> | undefined;
  /** What the player's level is taken from, in the games that count for it. */
  readonly gauge?: { readonly choices: number; readonly loss: number; readonly stake: number } | undefined;
  /** The clear mistakes, each with its place in the round's history. */
  readonly mistakes?: readonly { move: number; cost: number; idea?: string | undefined }[] | undefined;
}

export interface MatchReviews {
  readonly id: string;
  readonly rounds: readonly RoundReview[];
}

/** A review of a round takes the place of an earlier one, but keeps a gauge that the same coach has taken. */
function withRounds(id: string, reviews: readonly RoundReview[]): MatchReviews {
  const byRound = new Map<number, RoundReview>();
  for (const review of reviews) {
    const { coach, gauge } = byRound.get(review.round) ?? {};
    byRound.set(review.round, gauge && coach === review.coach ? { gauge, ...review } : review);
  }
  return { id, rounds: [...byRound.values()].sort((a, b) => a.round - b.round) };
}

/** A newer coach's figures are left as they are. */
export const withReview = (id: string, stored: MatchReviews | null, review: RoundReview): MatchReviews => ({
  ...stored,
  ...withRounds(
    id,
    [...(stored?.rounds ?? []), review].sort((a, b) => (a.coach ?? 0) - (b.coach ?? 0)),
  ),
});

/** The newer coach is right. The rest only makes the order of two backups irrelevant. */
const byAuthority = (a: RoundReview, b: RoundReview): number =>
  (a.coach ?? 0) - (b.coach ?? 0) ||
  a.choices - b.choices ||
  a.cost - b.cost ||
  Number(Boolean(a.gauge)) - Number(Boolean(b.gauge));

export const REVIEWS: Collection<MatchReviews> = {
  name: 'reviews',
  migrations: [],
  ofMatch: true,
  schema: v.looseObject({
    id: v.string(),
    rounds: v.array(
      v.looseObject({
        round: v.number(),
        choices: v.number(),
        cost: v.number(),
        coach: v.optional(v.number()),
        gauge: v.optional(v.looseObject({ choices: v.number(), loss: v.number(), stake: v.number() })),
        ideas: v.optional(v.record(v.string(), v.number())),
        mistakes: v.optional(
          v.array(v.looseObject({ move: v.number(), cost: v.number(), idea: v.optional(v.string()) })),
        ),
      }),
    ),
  }),
  merge: (ours, theirs) => ({
    ...theirs,
    ...ours,
    ...withRounds(ours.id, [...ours.rounds, ...theirs.rounds].sort(byAuthority)),
  }),
  ofFirstRounds({ id, rounds }, count) {
    const first = rounds.filter(({ round }) => round < count);
    return first.length > 0 ? { id, rounds: first } : null;
  },
};
