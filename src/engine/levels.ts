import { at } from './lists';

/**
 * The twelve opponents, from the foot of the ladder. Each stands here under the name that records and settings hold.
 * Five have a word for a name.
 */
export const LEVELS = [
  'easy',
  'rung-2',
  'rung-3',
  'rung-4',
  'rung-5',
  'rung-6',
  'medium',
  'rung-8',
  'rung-9',
  'hard',
  'expert',
  'master',
] as const;

export type Level = (typeof LEVELS)[number];

/** Any name that a link, a record or a program may give to a level. */
export type LevelName = Level | `rung-${1 | 7 | 10 | 11 | 12}`;

/** From 1 to 12. */
export const rungOf = (level: Level): number => LEVELS.indexOf(level) + 1;

export const levelAt = (rung: number): Level => at(LEVELS, rung - 1);

export const LEVEL_NAMES: readonly LevelName[] = [
  ...new Set([...LEVELS.map((level) => `rung-${rungOf(level)}` as LevelName), ...LEVELS]),
];

/** The level that a name stands for; null if it is no level's name. */
export const readLevel = (name: unknown): Level | null =>
  LEVELS.find((level) => name === level || name === `rung-${rungOf(level)}`) ?? null;

export const isLevel = (value: unknown): value is Level => LEVELS.some((level) => level === value);
