import type { Hint, Verdict, Why } from '../coach/advice';
import type { Review } from '../coach/ledger';
import type { Placement, Round, SeatView } from '../engine';
import type { RoundReview } from '../storage/reviews';
import type { Coach } from './coach.worker';
import { createWorkerClient } from './create/worker-client';

/** The coach has a worker of its own, so that no bot ever waits for it. */

/** One request is a fraction of a second's work, so this leaves room for a slow phone. */
const PATIENCE_MS = 15_000;

/** A survey is a whole round's work. */
const SURVEY_PATIENCE_MS = 120_000;

const startWorker = (): Worker => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });

const ask = createWorkerClient<Coach>(startWorker, PATIENCE_MS);

/** A second worker, so that no hint waits for a review that nobody asked for. */
const askAtLeisure = createWorkerClient<Coach>(startWorker, SURVEY_PATIENCE_MS);

export const askHint = (view: SeatView): Promise<Hint | null> => ask((coach) => coach.hintFor(view));

/** Null if the coach fails. The verdict in it is null for a forced move. */
export const askVerdict = (view: SeatView, move: Placement): Promise<{ verdict: Verdict | null } | null> =>
  ask(async (coach) => ({ verdict: await coach.judge(view, move) }));

export const askWhy = (view: SeatView, move: Placement): Promise<Why | null> =>
  ask((coach) => coach.explain(view, move));

export const askReviewStep = (round: Round, review: Review | null): Promise<Review | null> =>
  ask((coach) => coach.advanceReview(round, review));

export const askSurvey = (round: Round, isGauged: boolean): Promise<RoundReview | null> =>
  askAtLeisure(async (coach) => ({
    ...(await coach.surveyRound(round)),
    ...(isGauged && { gauge: await coach.gaugeRound(round) }),
  }));
