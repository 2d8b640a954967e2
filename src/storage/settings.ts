import * as v from 'valibot';
import {
  cleanName,
  isLevel,
  isObject,
  PRESET_NAMES,
  readLevel,
  readRules,
  type Level,
  type Options,
  type PresetName,
} from '../engine';
import type { DocumentKind } from './documents';
import { DEFAULT_LEVEL } from './entry';
import { choice, flag, type Field, type ValuesOf } from './fields';
import { sameJson } from './kind';

export const PACES = ['relaxed', 'normal', 'fast'] as const;
export const THEMES = ['green', 'blue', 'wood', 'light', 'contrast'] as const;

/** What Play starts. */
export interface Setup {
  readonly options: Options;
  /** One for each bot, from seat 1. */
  readonly levels: readonly Level[];
}

export const OptionsSchema: v.GenericSchema<unknown, Options> = v.custom<Options>(
  (given) => isObject(given) && readRules(given).ok,
);

/** Leaves out each option that this release refuses by name. Null if the rest is no game. */
function knownOptions(given: Record<string, unknown>): Options | null {
  const rules = readRules(given);
  if (rules.ok) return given as Options;
  const refused = 'key' in rules.error ? rules.error.key : null;
  const rest = Object.entries(given).filter(([key]) => key !== refused);
  return rest.length < Object.keys(given).length ? knownOptions(Object.fromEntries(rest)) : null;
}

const setup: Field<Setup | null> = {
  schema: v.nullable(
    v.looseObject({
      options: OptionsSchema,
      levels: v.array(v.pipe(v.unknown(), v.transform(readLevel), v.guard(isLevel))),
    }),
  ),
  initial: null,
  fromNewer(given) {
    if (!isObject(given) || !isObject(given.options) || !Array.isArray(given.levels)) return undefined;
    const options = knownOptions(given.options);
    return options && { options, levels: given.levels.map((level) => readLevel(level) ?? DEFAULT_LEVEL) };
  },
};

const myTable: Field<Options | null> = {
  schema: v.nullable(OptionsSchema),
  initial: null,
  fromNewer: (given) => (isObject(given) ? knownOptions(given) : undefined),
};

const spareTables: Field<readonly Options[]> = {
  schema: v.array(OptionsSchema),
  initial: [],
  fromNewer: (given) =>
    Array.isArray(given) ? given.filter((table): table is Options => v.is(OptionsSchema, table)) : undefined,
};

const name: Field<string> = { schema: v.pipe(v.string(), v.transform(cleanName)), initial: '' };

const language: Field<string | null> = { schema: v.nullable(v.string()), initial: null };

const partner: Field<Level | null> = { schema: v.nullable(v.custom<Level>(isLevel)), initial: null };

const ladder: Field<PresetName | null> = {
  schema: v.nullable(v.picklist(PRESET_NAMES)),
  initial: null,
  fromNewer: (given) => (typeof given === 'string' ? null : undefined),
};

const FIELDS = {
  name,
  /** Null follows the browser. */
  language,
  pace: choice(PACES, 'normal'),
  theme: choice(THEMES, 'green'),
  sound: flag(true),
  vibration: flag(true),
  highlight: flag(true),
  autoDraw: flag(false),
  /** The opponents answer what happens with a look or a word. */
  reactions: flag(true),
  colouredPips: flag(false),
  numerals: flag(false),
  letterKeys: flag(true),
  /** In All Fives, each place shows what it would score. */
  placeScores: flag(true),
  /** The coach's tracker stays open at the table. */
  tracker: flag(false),
  /** The score sheet stays open beside the table, on a screen with room for it. */
  scoreSheet: flag(false),
  /** Null until the player chooses a game. Play leads up the ladder until then. */
  setup,
  /** The partner that the player has picked. Until then it is of the opponents' level. */
  partner,
  /** The game in which the last ladder match was started. */
  ladder,
  /** The rules that the player has saved as their own. */
  myTable,
  /** Those that backups brought while this device had a My table of its own. */
  spareTables,
};

export type Settings = ValuesOf<typeof FIELDS>;

export const SETTINGS: DocumentKind<Settings> = { name: 'settings', migrations: [], fields: FIELDS };

/** Makes `myTable` the player's own, and keeps every other table that is here or in `more` as a spare, once. */
export function withTables(
  settings: Settings,
  myTable: Options | null,
  more: readonly (Options | null)[] = [],
): Partial<Settings> {
  const all = [myTable, settings.myTable, ...settings.spareTables, ...more];
  const isSpare = (table: Options, index: number): boolean =>
    index > 0 && all.findIndex((other) => sameJson(other, table)) === index;
  return { myTable, spareTables: all.flatMap((table, index) => (table && isSpare(table, index) ? [table] : [])) };
}
