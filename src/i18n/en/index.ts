import type { Refusal } from '../../engine';
import type { Formats } from '../intl';
import { app, type AppMessages } from './app';
import { f } from './formats';
import { game, type GameMessages } from './game';
import { guide, type GuideMessages } from './guide';
import { ladder, type LadderMessages } from './ladder';
import { matches, type MatchesMessages } from './matches';
import { opponents, type OpponentsMessages } from './opponents';
import { options, type OptionsMessages } from './options';
import { describeRefusal } from './refusals';
import { settings, type SettingsMessages } from './settings';

/** The texts that Home and the table need. They are all that the first script carries. */
export interface Messages {
  readonly f: Formats;
  readonly refusal: (refusal: Refusal) => string;
  readonly app: AppMessages;
  readonly game: GameMessages;
  readonly guide: GuideMessages;
  readonly ladder: LadderMessages;
  readonly matches: MatchesMessages;
  readonly opponents: OpponentsMessages;
  readonly options: OptionsMessages;
  readonly settings: SettingsMessages;
}

export const core: Messages = {
  f,
  refusal: describeRefusal,
  app,
  game,
  guide,
  ladder,
  matches,
  opponents,
  options,
  settings,
};
