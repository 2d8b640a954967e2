import { wrap, type Remote } from 'comlink';
import type { Hint } from '../coach/advice';
import type { Review } from '../coach/ledger';
import type { Round, SeatView } from '../engine';
import type { Coach } from './coach.worker';

/** The coach has a worker of its own, so that no bot ever waits for it. */

/** One request is a fraction of a second's work, so this leaves room for a slow phone. */
const PATIENCE_MS = 15_000;

interface Line {
  readonly worker: Worker;
  readonly coach: Remote<Coach>;
  /** Rejects when the worker cannot load or crashes. */
  readonly death: Promise<never>;
}

let line: Line | null = null;

function connect(): Line {
  const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });
  const death = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return { worker, coach: wrap<Coach>(worker), death };
}

/** Null if the worker fails or falls silent. The next request then starts a new one. */
async function ask<Answer>(request: (coach: Remote<Coach>) => Promise<Answer>): Promise<Answer | null> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let used: Line | undefined;
  try {
    used = line ??= connect();
    const silence = new Promise<never>((_, reject) => (timer = setTimeout(reject, PATIENCE_MS)));
    return await Promise.race([request(used.coach), used.death, silence]);
  } catch {
    used?.worker.terminate();
    if (line === used) line = null;
    return null;
  } finally {
    clearTimeout(timer);
  }
}

export const askHint = (view: SeatView): Promise<Hint | null> => ask((coach) => coach.hintFor(view));

export const askReviewStep = (round: Round, review: Review | null): Promise<Review | null> =>
  ask((coach) => coach.advanceReview(round, review));
