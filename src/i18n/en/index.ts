import type { Refusal } from '../../engine';
import type { Formats } from '../intl';
import type { HouseRulesMessages } from '../types';
import { app, type AppMessages } from './app';
import { bestMove, type BestMoveMessages } from './best-move';
import { coach, type CoachMessages } from './coach';
import { daily, type DailyMessages } from './daily';
import { exercise, type ExerciseMessages } from './exercise';
import { f } from './formats';
import { game, type GameMessages } from './game';
import { guide, type GuideMessages } from './guide';
import { houseRules } from './house-rules';
import { ladder, type LadderMessages } from './ladder';
import { lessons, type LessonsMessages } from './lessons';
import { matches, type MatchesMessages } from './matches';
import { opponents, type OpponentsMessages } from './opponents';
import { options, type OptionsMessages } from './options';
import { partner, type PartnerMessages } from './partner';
import { placement, type PlacementMessages } from './placement';
import { describeRefusal } from './refusals';
import { rulebook, type RulebookMessages } from './rulebook';
import { settings, type SettingsMessages } from './settings';
import { statistics, type StatisticsMessages } from './statistics';
import { trails, type TrailsMessages } from './trails';

/** English sets the shape, and the other languages are checked against it. */
export interface Messages {
  readonly f: Formats;
  readonly refusal: (refusal: Refusal) => string;
  readonly app: AppMessages;
  readonly bestMove: BestMoveMessages;
  readonly coach: CoachMessages;
  readonly daily: DailyMessages;
  readonly exercise: ExerciseMessages;
  readonly game: GameMessages;
  readonly guide: GuideMessages;
  readonly houseRules: HouseRulesMessages;
  readonly ladder: LadderMessages;
  readonly lessons: LessonsMessages;
  readonly matches: MatchesMessages;
  readonly opponents: OpponentsMessages;
  readonly options: OptionsMessages;
  readonly partner: PartnerMessages;
  readonly placement: PlacementMessages;
  readonly rulebook: RulebookMessages;
  readonly settings: SettingsMessages;
  readonly statistics: StatisticsMessages;
  readonly trails: TrailsMessages;
}

export const en: Messages = {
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
