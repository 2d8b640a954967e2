import added from './added.json';
import graded from './puzzles.json';
import type { StoredPuzzle } from './types';

export { dailyIndex } from './daily';
export { idOf, positionOf } from './position';
export * from './types';

/** A puzzle with the name that stands in its address: `12` or `intro-3`. */
export interface Puzzle extends StoredPuzzle {
  readonly name: string;
  readonly number: number;
}

const ADDED = added as readonly StoredPuzzle[];

const numbered = (puzzles: readonly StoredPuzzle[], prefix = ''): Puzzle[] =>
  puzzles.map((puzzle, index) => ({ ...puzzle, name: `${prefix}${index + 1}`, number: index + 1 }));

/** The puzzle of the day is drawn from these alone: one more would change the puzzle of every day, past ones too. */
export const DAILY_PUZZLES: readonly Puzzle[] = numbered(graded as readonly StoredPuzzle[]);

/** The whole course, in order. */
export const PUZZLES: readonly Puzzle[] = [
  ...numbered(
    ADDED.filter(({ grade }) => grade === 'intro'),
    'intro-',
  ),
  ...numbered([...DAILY_PUZZLES, ...ADDED.filter(({ grade }) => grade !== 'intro')]),
];
