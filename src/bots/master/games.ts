import { OPTION_KEYS, presetRules, type Level, type Rules } from '../../engine';

/** Tables that share a pair of networks. */
export interface Game {
  readonly name: 'classic' | 'partners';
  /** The rules that it was learned under. They differ in nothing but the scoring. */
  readonly tables: readonly [Rules, ...Rules[]];
  /** The points that an output of 1 stands for. */
  readonly unit: number;
}

export const GAMES: readonly Game[] = [
  { name: 'classic', tables: [presetRules('classic')], unit: 16 },
  { name: 'partners', tables: [presetRules('partners'), presetRules('dominican')], unit: 40 },
];

/** The networks know rounds with every kind of lead, and the search takes care of the target. */
const playAlike = (a: Rules, b: Rules): boolean =>
  OPTION_KEYS.every((key) => key === 'lead' || key === 'target' || a[key] === b[key]);

/** The game that was learned for these rules, if any. */
export function learnedGameOf(rules: Rules): Game | undefined {
  return GAMES.find(({ tables }) => tables.some((table) => playAlike(table, rules)));
}

/** Whether this is `master` at a table where it only makes `expert`'s moves. */
export const isExpertAgain = (level: Level, rules: Rules): boolean => level === 'master' && !learnedGameOf(rules);
