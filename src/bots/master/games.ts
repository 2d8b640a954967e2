import { at, OPTION_KEYS, presetRules, type Level, type PresetName, type Rules } from '../../engine';

/** Rules that were learned. */
export interface Table {
  readonly rules: Rules;
  /** The points that an output of 1 stands for. */
  readonly unit: number;
}

/** Tables that share a pair of networks. */
export interface Game {
  readonly name: 'classic' | 'partners' | 'islands' | 'classic-2v2';
  /** Their rules differ in nothing but the scoring. Of two tables, the second gives a block to the lightest hand. */
  readonly tables: readonly [Table, ...Table[]];
}

const table = (preset: PresetName, unit: number): Table => ({ rules: presetRules(preset), unit });

export const GAMES: readonly Game[] = [
  { name: 'classic', tables: [table('classic', 16)] },
  { name: 'partners', tables: [table('partners', 40), table('dominican', 40)] },
  { name: 'islands', tables: [table('puerto-rican', 180), table('jamaican', 1.4)] },
  { name: 'classic-2v2', tables: [table('classic-2v2', 20)] },
];

/** The networks know rounds with every kind of lead, and the search takes care of the target. */
const playAlike = (a: Rules, b: Rules): boolean =>
  OPTION_KEYS.every((key) => key === 'lead' || key === 'firstLead' || key === 'target' || a[key] === b[key]);

/** The game that was learned for these rules, if any. */
export function learnedGameOf(rules: Rules): Game | undefined {
  return GAMES.find(({ tables }) => tables.some((each) => playAlike(each.rules, rules)));
}

/** For rules that the game was learned for. */
export const unitOf = ({ tables }: Game, rules: Rules): number =>
  at(
    tables.filter((each) => playAlike(each.rules, rules)),
    0,
  ).unit;

/** Whether this is `master` at a table where it only makes `expert`'s moves. */
export const isExpertAgain = (level: Level, rules: Rules): boolean => level === 'master' && !learnedGameOf(rules);
