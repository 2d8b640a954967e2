import type { Account } from '../coach/account';
import type { Hint, Verdict, Why } from '../coach/advice';
import type { Review } from '../coach/ledger';
import type { Level, Placement, Round, SeatView } from '../engine';
import type { RoundReview } from '../storage/reviews';
import type { CoachApi } from './coach.worker';
import { createWorkerClient } from './worker-client';

/** One request is a fraction of a second's work, so this leaves room for a slow phone. */
const PATIENCE_MS = 15_000;

/** A survey is a whole round's work. */
const SURVEY_PATIENCE_MS = 120_000;

/** Each answer is null if the coach fails. */
export interface Coach {
  readonly askHint: (view: SeatView) => Promise<Hint | null>;
  /** The verdict in the answer is null for a forced move. */
  readonly askVerdict: (view: SeatView, move: Placement) => Promise<{ verdict: Verdict | null } | null>;
  readonly askWhy: (view: SeatView, move: Placement) => Promise<Why | null>;
  readonly askAccount: (round: Round, partner: Level, matchSeed: string) => Promise<Account | null>;
  readonly askReviewStep: (round: Round, review: Review | null) => Promise<Review | null>;
  readonly askSurvey: (round: Round, isGauged: boolean) => Promise<RoundReview | null>;
}

/** The coach has a worker of its own, so that no bot ever waits for it. */
export function createCoach(startWorker: () => Worker): Coach {
  const ask = createWorkerClient<CoachApi>(startWorker, PATIENCE_MS);
  // A second worker, so that no hint waits for a review that nobody asked for.
  const askAtLeisure = createWorkerClient<CoachApi>(startWorker, SURVEY_PATIENCE_MS);
  return {
    askHint: (view) => ask((coach) => coach.hintFor(view)),
    askVerdict: (view, move) => ask(async (coach) => ({ verdict: await coach.judge(view, move) })),
    askWhy: (view, move) => ask((coach) => coach.explain(view, move)),
    askAccount: (round, partner, matchSeed) => ask((coach) => coach.accountOf(round, partner, matchSeed)),
    askReviewStep: (round, review) => ask((coach) => coach.advanceReview(round, review)),
    askSurvey: (round, isGauged) =>
      askAtLeisure(async (coach) => ({
        ...(await coach.surveyRound(round)),
        ...(isGauged && { gauge: await coach.gaugeRound(round) }),
      })),
  };
}
