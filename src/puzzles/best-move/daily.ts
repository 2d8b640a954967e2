import { at, range, seededRandom, shuffled } from '../../engine';

/** The index of a day's puzzle. Days count from 1970, and each run of `count` days meets every puzzle once. */
export function dailyIndex(day: number, count: number): number {
  const run = Math.floor(day / count);
  return at(shuffled(range(count), seededRandom('daily', run)), day - run * count);
}
