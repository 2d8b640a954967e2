import * as v from 'valibot';
import { cleanName, isObject, LEVELS, readRules, type Level, type Options } from '../engine';
import type { DocumentKind } from './documents';

export const PACES = ['relaxed', 'normal', 'fast'] as const;
export const THEMES = ['green', 'blue', 'contrast'] as const;

/** What Play starts. */
export interface Setup {
  readonly options: Options;
  /** One for each bot, from seat 1. */
  readonly levels: readonly Level[];
}

export interface Settings {
  readonly name: string;
  /** Null follows the browser. */
  readonly language: string | null;
  readonly pace: (typeof PACES)[number];
  readonly theme: (typeof THEMES)[number];
  readonly sound: boolean;
  readonly vibration: boolean;
  readonly highlight: boolean;
  readonly autoDraw: boolean;
  readonly colouredPips: boolean;
  readonly numerals: boolean;
  readonly letterKeys: boolean;
  /** Null until a first match is started. */
  readonly setup: Setup | null;
}

const flag = (usual: boolean): v.GenericSchema<unknown, boolean> => v.optional(v.boolean(), usual);

const SetupSchema = v.object({
  options: v.custom<Options>((given) => isObject(given) && readRules(given).ok),
  levels: v.array(v.picklist(LEVELS)),
});

export const SETTINGS: DocumentKind<Settings> = {
  name: 'settings',
  // Loose, so that a field which a later release added is kept.
  schema: v.looseObject({
    name: v.optional(v.pipe(v.string(), v.transform(cleanName)), ''),
    language: v.optional(v.nullable(v.string()), null),
    pace: v.optional(v.picklist(PACES), 'normal'),
    theme: v.optional(v.picklist(THEMES), 'green'),
    sound: flag(true),
    vibration: flag(true),
    highlight: flag(true),
    autoDraw: flag(false),
    colouredPips: flag(false),
    numerals: flag(false),
    letterKeys: flag(true),
    setup: v.optional(v.nullable(SetupSchema), null),
  }),
};
