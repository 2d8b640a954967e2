import { app } from './app';
import { askReviewStep } from './coach-client';
import { createReviewing, type Reviewing } from './create/coach-reviews';

export type { Reviews } from './create/coach-reviews';

export const { useReviews, reviewRounds, stopReviewing }: Reviewing = createReviewing(askReviewStep, app.saver);
