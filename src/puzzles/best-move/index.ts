import data from './puzzles.json';
import type { StoredPuzzle } from './types';

export { cluesOf } from './clues';
export { dailyIndex } from './daily';
export { idOf, leadOf, lineFrom, lossOf, positionOf } from './position';
export * from './types';

/** Easiest first. Made by scripts/make-best-move-puzzles.ts. */
export const PUZZLES = data as unknown as readonly StoredPuzzle[];
