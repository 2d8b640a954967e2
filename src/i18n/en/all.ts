import type { HouseRulesMessages } from '../types';
import { core, type Messages } from '.';
import { bestMove, type BestMoveMessages } from './best-move';
import { coach, type CoachMessages } from './coach';
import { daily, type DailyMessages } from './daily';
import { exercise, type ExerciseMessages } from './exercise';
import { houseRules } from './house-rules';
import { lessons, type LessonsMessages } from './lessons';
import { partner, type PartnerMessages } from './partner';
import { placement, type PlacementMessages } from './placement';
import { rulebook, type RulebookMessages } from './rulebook';
import { statistics, type StatisticsMessages } from './statistics';
import { trails, type TrailsMessages } from './trails';

/** With the texts of the screens that load on demand. English sets the shape, and the others are checked against it. */
export interface AllMessages extends Messages {
  readonly bestMove: BestMoveMessages;
  readonly coach: CoachMessages;
  readonly daily: DailyMessages;
  readonly exercise: ExerciseMessages;
  readonly houseRules: HouseRulesMessages;
  readonly lessons: LessonsMessages;
  readonly partner: PartnerMessages;
  readonly placement: PlacementMessages;
  readonly rulebook: RulebookMessages;
  readonly statistics: StatisticsMessages;
  readonly trails: TrailsMessages;
}

export const en: AllMessages = {
  ...core,
  bestMove,
  coach,
  daily,
  exercise,
  houseRules,
  lessons,
  partner,
  placement,
  rulebook,
  statistics,
  trails,
};
