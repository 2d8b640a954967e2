import { expose } from 'comlink';
import { accountOf } from '../coach/account';
import { explain, hintFor, judge } from '../coach/advice';
import { gaugeRound } from '../coach/gauge';
import { advanceReview, surveyRound } from '../coach/review';

const coach = { hintFor, judge, explain, accountOf, advanceReview, surveyRound, gaugeRound };

export type CoachApi = typeof coach;

expose(coach);
