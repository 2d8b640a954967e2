/** The first half of making a trail: the line that will be its solution. */
import { at, DOUBLE_SIX, pick, range, shuffled, tileOf, type Pip, type Random } from '../../engine';
import { obstacleAt } from '../../layout/attachments';
import { boundsOf, type Turn } from '../../layout/geometry';
import { UNITS_A_SQUARE, type Grid, type Place } from './grid';
import type { Way } from './line';

/** The numbers along a chain of different tiles. A short one draws on fewer, so that its tiles fit in several orders. */
function randomNumbers(places: readonly Place[], random: Random): Pip[] | null {
  const fewest = Math.ceil(Math.sqrt(2 * places.length)) + 2;
  const pool = shuffled(DOUBLE_SIX.numbers, random).slice(0, fewest + random.below(2));
  const numbers = [at(pool, 0)];
  const used = new Set<string>();
  for (const { double } of places) {
    const open = at(numbers, -1);
    const free = pool.filter((pip) => (pip === open) === double && !used.has(tileOf(open, pip)));
    if (free.length === 0) return null;
    numbers.push(pick(free, random));
    used.add(tileOf(open, at(numbers, -1)));
  }
  return numbers;
}

/** It comes into the outermost columns and rows, and leaves no square more than three steps away. */
function usesTable(grid: Grid, places: readonly Place[]): boolean {
  const { x, y, width, height } = boundsOf(places);
  const margin = Math.max(x, y, grid.bounds.width - x - width, grid.bounds.height - y - height);
  const isNear = (square: number): boolean =>
    places.some(({ near, far }) => Math.min(grid.distance(square, near), grid.distance(square, far)) <= 3);
  return margin < UNITS_A_SQUARE && range(grid.columns * grid.rows).every(isNear);
}

/** How many tiles one try may lay for each that it needs. A line that has boxed itself in is better begun again. */
const PATIENCE = 6;

function randomPlaces(grid: Grid, tiles: number, doubleChance: number, random: Random): Place[] | null {
  const first = grid.plainAt([random.below(grid.columns), random.below(grid.rows)], random.below(4) as Turn);
  if (!first) return null;
  const places = [first];
  let patience = PATIENCE * tiles;

  function grow(last: Place): boolean {
    if (places.length > tiles) return usesTable(grid, places);
    const doubles = !last.double && random.fraction() < doubleChance ? grid.after(last, true) : [];
    for (const place of [...doubles, ...shuffled(grid.after(last, false), random)]) {
      if (obstacleAt(place, last, places)) continue;
      if (patience-- <= 0) return false;
      places.push(place);
      if (grow(place)) return true;
      places.pop();
    }
    return false;
  }
  return grow(first) ? places : null;
}

/** A first tile and a rack's worth after it. Null if this try came to nothing. */
export function randomLine(grid: Grid, tiles: number, doubleChance: number, random: Random): Way[] | null {
  const places = randomPlaces(grid, tiles, doubleChance, random);
  const numbers = places && randomNumbers(places, random);
  if (!places || !numbers) return null;
  return places.map((place, index) => {
    const [inner, outer] = [at(numbers, index), at(numbers, index + 1)];
    return { tile: tileOf(inner, outer), inner, outer, place };
  });
}
