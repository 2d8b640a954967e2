import type { Setup, TrailLevel } from './types';

export const TRAIL_LEVELS: readonly TrailLevel[] = [1, 2, 3, 4, 5];

interface Limits {
  /** What an endless trail draws from. The course has smaller racks and lesser depths too. */
  readonly racks: readonly number[];
  readonly depths: readonly number[];
  /** More would not look like a table. */
  readonly mostCups: number;
}

export const LIMITS: Readonly<Record<TrailLevel, Limits>> = {
  1: { racks: [3, 4, 4], depths: [1], mostCups: 2 },
  2: { racks: [5, 6], depths: [2], mostCups: 3 },
  3: { racks: [7, 8], depths: [3], mostCups: 4 },
  4: { racks: [9, 10], depths: [4], mostCups: 6 },
  5: { racks: [11, 12], depths: [5, 5, 6], mostCups: 7 },
};

export const levelOfRack = (tiles: number): TrailLevel =>
  TRAIL_LEVELS.find((level) => tiles <= Math.max(...LIMITS[level].racks)) ?? 5;

/** The tables for each size of rack, as columns and rows: small enough for the line to reach every side. */
// prettier-ignore
export const TABLES: Readonly<Record<number, readonly Setup['size'][]>> = {
  2: [[3, 4], [4, 4]],
  3: [[4, 4], [4, 5]],
  4: [[4, 5], [5, 5], [5, 6]],
  5: [[5, 6], [5, 7], [6, 6]],
  6: [[5, 7], [6, 6], [6, 7]],
  7: [[6, 7], [6, 8], [7, 7]],
  8: [[6, 8], [7, 7], [7, 8]],
  9: [[7, 8], [7, 9], [8, 8]],
  10: [[7, 9], [8, 8], [8, 9]],
  11: [[7, 10], [8, 9]],
  12: [[8, 9], [8, 10]],
};
