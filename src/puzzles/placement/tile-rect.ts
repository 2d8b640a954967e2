/** A tile on the puzzle's table, and how a player can turn and move it. */
import { tileOf, type Pip, type Tile } from '../../engine';
import type { TileRect } from '../../layout/attachments';
import { isUpright, type Point, type Rect } from '../../layout/geometry';

export interface Half extends Rect {
  readonly pip: Pip;
}

/** The tiles in the order in which they were laid. */
export type Table = readonly TileRect[];

export function tileRectAt({ x, y }: Point, upright: boolean, first: Pip, second: Pip): TileRect {
  return { x, y, width: upright ? 2 : 4, height: upright ? 4 : 2, first, second };
}

export const isDoubleAt = ({ first, second }: TileRect): boolean => first === second;

export const tileAt = ({ first, second }: TileRect): Tile => tileOf(first, second);

export const halvesOf = ({ x, y, width, height, first, second }: TileRect): [Half, Half] => [
  { x, y, width: 2, height: 2, pip: first },
  { x: x + width - 2, y: y + height - 2, width: 2, height: 2, pip: second },
];

export const flipped = (tile: TileRect): TileRect => ({ ...tile, first: tile.second, second: tile.first });

/** A quarter turn clockwise about its middle. */
export function rotated(tile: TileRect): TileRect {
  const { x, y, first, second } = tile;
  return isUpright(tile)
    ? tileRectAt({ x: x - 1, y: y + 1 }, false, second, first)
    : tileRectAt({ x: x + 1, y: y - 1 }, true, first, second);
}
