import { expose } from 'comlink';
import { explain, hintFor, judge } from '../coach/advice';
import { advanceReview } from '../coach/review';

const coach = { hintFor, judge, explain, advanceReview };

export type Coach = typeof coach;

expose(coach);
