import { presetRules, PRESETS, rulesOf, type Rules } from '../../engine';
import type { Goal } from './problem';

export const THEMES = [
  'out',
  'block',
  'starve',
  'partner',
  'fives',
  'shed',
  'capicua',
  'chuchazo',
  'passAround',
  'lightestHand',
] as const;
export type Theme = (typeof THEMES)[number];

/** In the order of the course. */
export const GRADES = ['intro', 'easy', 'medium', 'hard', 'club', 'team'] as const;
export type Grade = (typeof GRADES)[number];

/** Short hands, face up and with no drawing, so that all there is to think about is in sight. */
const SMALL = { ...PRESETS.block, players: 2, handSize: 4, openHands: true } as const;

const RULES = {
  classic: presetRules('classic'),
  'classic-2v2': presetRules('classic-2v2'),
  draw: presetRules('draw'),
  block: presetRules('block'),
  partners: presetRules('partners'),
  'all-fives': presetRules('all-fives'),
  'all-fives-2v2': rulesOf({ ...PRESETS['all-fives'], players: 4, teams: true }),
  dominican: presetRules('dominican'),
  'puerto-rican': presetRules('puerto-rican'),
  jamaican: presetRules('jamaican'),
  small: rulesOf(SMALL),
  'small-fives': rulesOf({ ...SMALL, scoring: 'fives' }),
  'small-partners': rulesOf({ ...SMALL, players: 4, teams: true, handSize: 3 }),
};

export type TableName = keyof typeof RULES;

/** The games that puzzles come from. Each has two sides, so that one side's gain is the other's loss. */
export const TABLES: Readonly<Record<TableName, Rules>> = RULES;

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
  readonly goal: Goal;
}
