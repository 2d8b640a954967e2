import { hasPip, high, isDouble, low, otherPip, pick, shuffled, TILES, type Random, type Tile } from '../../engine';
import { openEndsOf, placesAt } from './ends';
import { boundsAround, positionAt, tileAt, type Position, type Rect, type Table } from './geometry';
import { isRight } from './judge';

/** What a table may be like. Its size is in grid units. */
export interface Limits {
  readonly width: number;
  readonly height: number;
  readonly doubles: boolean;
}

/** One tile in this many is a double, if one fits. */
const DOUBLE_ODDS = 3;

export function fitsIn(box: Pick<Rect, 'width' | 'height'>, rects: readonly Rect[]): boolean {
  const { width, height } = boundsAround(rects);
  return width <= box.width && height <= box.height;
}

export function tilesOff(table: Table): Tile[] {
  const laid = table.map(tileAt);
  return TILES.filter((tile) => !laid.includes(tile));
}

function nextTile(table: Table, limits: Limits, random: Random): Position | undefined {
  const left = tilesOff(table);
  for (const end of shuffled(openEndsOf(table), random)) {
    const fitting = left.filter((tile) => hasPip(tile, end.pip));
    const double = limits.doubles && random.below(DOUBLE_ODDS) === 0 ? fitting.find(isDouble) : undefined;
    const tile = double ?? shuffled(fitting, random).find((other) => !isDouble(other));
    const places = tile ? shuffled(placesAt(end, end.pip, otherPip(tile, end.pip)), random) : [];
    const place = places.find((other) => fitsIn(limits, [...table, other]) && isRight(table, other));
    if (place) return place;
  }
  return undefined;
}

/** Adds tiles that lie right until there are `size`. Null if the table runs out of room first. */
export function grow(table: Table, size: number, limits: Limits, random: Random): Table | null {
  if (table.length >= size) return table;
  const tile = nextTile(table, limits, random);
  return tile ? grow([...table, tile], size, limits, random) : null;
}

export function randomTable(size: number, limits: Limits, random: Random): Table | null {
  const lead = pick(limits.doubles ? TILES : TILES.filter((tile) => !isDouble(tile)), random);
  return grow([positionAt({ x: 0, y: 0 }, random.below(2) === 0, high(lead), low(lead))], size, limits, random);
}
