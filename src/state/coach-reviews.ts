import { createStore, type StoreApi } from 'zustand';
import { findingsOf } from '../coach/findings';
import { isComplete, type Review } from '../coach/ledger';
import type { Round } from '../engine';
import type { State } from './state';

/** The reviews of the match that was looked at last. A finished round never changes, so they stay good. */
export interface Reviews {
  readonly id: string | null;
  /** By round, as far as each has come. */
  readonly rounds: Readonly<Record<number, Review>>;
  readonly failed: boolean;
}

export interface Reviewing {
  readonly reviewsStore: StoreApi<Reviews>;
  /** Reviews these finished rounds of a match in turn, from where the work was left. Only a stored match keeps its findings. */
  readonly reviewRounds: (id: string, rounds: readonly Round[], isStored?: boolean) => Promise<void>;
  readonly stopReviewing: () => void;
}

export function createReviewing({ coach, saver }: State): Reviewing {
  const reviewsStore = createStore<Reviews>(() => ({ id: null, rounds: {}, failed: false }));
  /** Changes with every start and stop, so that an answer for an earlier run is dropped. */
  let run = 0;

  async function reviewRounds(id: string, rounds: readonly Round[], isStored = true): Promise<void> {
    const thisRun = ++run;
    reviewsStore.setState((known) => ({ id, rounds: known.id === id ? known.rounds : {}, failed: false }));
    for (const round of rounds) {
      let review = reviewsStore.getState().rounds[round.index] ?? null;
      while (!review || !isComplete(round, review)) {
        review = await coach.askReviewStep(round, review);
        if (thisRun !== run) return;
        if (!review) return reviewsStore.setState({ failed: true });
        reviewsStore.setState({ rounds: { ...reviewsStore.getState().rounds, [round.index]: review } });
        if (isStored && isComplete(round, review)) void saver.saveReview(id, findingsOf(round, review));
      }
    }
  }

  return { reviewsStore, reviewRounds, stopReviewing: () => void run++ };
}
