import {
  DOUBLE_SIX,
  hasPip,
  high,
  isDouble,
  low,
  otherPip,
  pick,
  shuffled,
  type Random,
  type Tile,
} from '../../engine';
import type { TileRect } from '../../layout/attachments';
import { boundsOf, type Rect, type Size } from '../../layout/geometry';
import { openEndsOf, placesAt } from './ends';
import { isRight } from './judge';
import { tileAt, tileRectAt, type Table } from './tile-rect';

/** What a table may be like. Its size is in grid units. */
export interface Limits {
  readonly width: number;
  readonly height: number;
  readonly doubles: boolean;
}

/** One tile in this many is a double, if one fits. */
const DOUBLE_ODDS = 3;

export function fitsIn(box: Size, rects: readonly Rect[]): boolean {
  const { width, height } = boundsOf(rects);
  return width <= box.width && height <= box.height;
}

export function tilesOff(table: Table): Tile[] {
  const laid = table.map(tileAt);
  return DOUBLE_SIX.tiles.filter((tile) => !laid.includes(tile));
}

function nextTile(table: Table, limits: Limits, random: Random): TileRect | undefined {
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
  const lead = pick(limits.doubles ? DOUBLE_SIX.tiles : DOUBLE_SIX.tiles.filter((tile) => !isDouble(tile)), random);
  return grow([tileRectAt({ x: 0, y: 0 }, random.below(2) === 0, high(lead), low(lead))], size, limits, random);
}
