import { presetRules, PRESETS, rulesOf, type Rules } from '../../engine';

export const THEMES = ['out', 'block', 'starve', 'partner', 'fives'] as const;
export type Theme = (typeof THEMES)[number];

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

export type TableName = 'classic' | 'classic-2v2' | 'draw' | 'block' | 'partners' | 'all-fives' | 'all-fives-2v2';

/** The games that puzzles come from. Each has two sides, so that one side's gain is the other's loss. */
export const TABLES: Readonly<Record<TableName, Rules>> = {
  classic: presetRules('classic'),
  'classic-2v2': presetRules('classic-2v2'),
  draw: presetRules('draw'),
  block: presetRules('block'),
  partners: presetRules('partners'),
  'all-fives': presetRules('all-fives'),
  'all-fives-2v2': rulesOf({ ...PRESETS['all-fives'], players: 4, teams: true }),
};

/** A puzzle as it is stored. Moves are written as in a record, with spaces between them. */
export interface StoredPuzzle {
  readonly table: TableName;
  /** With the table, the seed of the deal. */
  readonly game: number;
  /** The seat of that game whose tiles the solver holds. */
  readonly seat: number;
  readonly moves: string;
  readonly theme: Theme;
  readonly grade: Grade;
  /** How many ways the unseen tiles can lie. */
  readonly deals: number;
  /** For each legal move, the least that it gives away against the answer, summed over those deals. 0 marks an answer. */
  readonly losses: Readonly<Record<string, number>>;
  /** The answer and the rest of the round, in the deal as it was. */
  readonly line: string;
}
