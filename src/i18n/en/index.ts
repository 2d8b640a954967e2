import type { Refusal } from '../../engine';
import type { Formats } from '../intl';
import type { HouseRulesMessages } from '../types';
import { app, type AppMessages } from './app';
import { f } from './formats';
import { game, type GameMessages } from './game';
import { guide, type GuideMessages } from './guide';
import { houseRules } from './house-rules';
import { matches, type MatchesMessages } from './matches';
import { options, type OptionsMessages } from './options';
import { placement, type PlacementMessages } from './placement';
import { rulebook, type RulebookMessages } from './rulebook';
import { bestMove, type BestMoveMessages } from './best-move';
import { coach, type CoachMessages } from './coach';
import { statistics, type StatisticsMessages } from './statistics';
import { describeRefusal } from './refusals';
import { settings, type SettingsMessages } from './settings';

/** English sets the shape. Every other language is checked against it. */
export interface Messages {
  readonly f: Formats;
  readonly refusal: (refusal: Refusal) => string;
  readonly app: AppMessages;
  readonly game: GameMessages;
  readonly guide: GuideMessages;
  readonly houseRules: HouseRulesMessages;
  readonly matches: MatchesMessages;
  readonly options: OptionsMessages;
  readonly placement: PlacementMessages;
  readonly rulebook: RulebookMessages;
  readonly bestMove: BestMoveMessages;
  readonly coach: CoachMessages;
  readonly statistics: StatisticsMessages;
  readonly settings: SettingsMessages;
}

export const en: Messages = {
  f,
  refusal: describeRefusal,
  app,
  game,
  guide,
  houseRules,
  matches,
  options,
  placement,
  rulebook,
  bestMove,
  coach,
  statistics,
  settings,
};
