import { expose } from 'comlink';
import { explain, hintFor, judge } from '../coach/advice';
import { gaugeRound } from '../coach/gauge';
import { advanceReview, surveyRound } from '../coach/review';

const coach = { hintFor, judge, explain, advanceReview, surveyRound, gaugeRound };

export type CoachApi = typeof coach;

expose(coach);
