import { expose } from 'comlink';
import { hintFor } from '../coach/advice';
import { advanceReview } from '../coach/review';

const coach = { hintFor, advanceReview };

export type Coach = typeof coach;

expose(coach);
