import type { Messages } from '../en';
import { app } from './app';
import { bestMove } from './best-move';
import { coach } from './coach';
import { daily } from './daily';
import { exercise } from './exercise';
import { f } from './formats';
import { game } from './game';
import { guide } from './guide';
import { houseRules } from './house-rules';
import { ladder } from './ladder';
import { lessons } from './lessons';
import { matches } from './matches';
import { opponents } from './opponents';
import { options } from './options';
import { partner } from './partner';
import { placement } from './placement';
import { describeRefusal } from './refusals';
import { rulebook } from './rulebook';
import { settings } from './settings';
import { statistics } from './statistics';
import { trails } from './trails';

export const ar: Messages = {
  f,
  refusal: describeRefusal,
  app,
  bestMove,
  coach,
  daily,
  exercise,
  game,
  guide,
  houseRules,
  ladder,
  lessons,
  matches,
  opponents,
  options,
  partner,
  placement,
  rulebook,
  settings,
  statistics,
  trails,
};
