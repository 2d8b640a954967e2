import type { Pip, Tile } from '../../engine';
import type { TileRect } from '../../layout/attachments';
import { intersection, isUpright, overlaps, touches, type Point } from '../../layout/geometry';
import { halvesOf, tileAt, type Table } from './tile-rect';

export type Direction = 'left' | 'right' | 'above' | 'below';

/** The half that touches, or `middle` where both do. */
export type Part = Pip | 'middle';

export type Contact =
  | { readonly kind: 'on-top'; readonly other: Tile }
  | {
      readonly kind: 'edge';
      readonly other: Tile;
      /** Where the tile lies, seen from the other. */
      readonly direction: Direction;
      readonly mine: Part;
      readonly theirs: Part;
      /** The edge is shorter than a half's. */
      readonly partly: boolean;
    };

/** What the eye sees of a position. It never consults the judge, so it cannot give an answer away. */
export interface Description {
  readonly upright: boolean;
  readonly first: Pip;
  readonly second: Pip;
  /** Of its top left corner, counted from 1. */
  readonly column: number;
  readonly row: number;
  readonly contacts: readonly Contact[];
}

function partTouching(tile: TileRect, other: TileRect): Part {
  const [first, second] = halvesOf(tile).map((half) => touches(half, other));
  if (first && second) return 'middle';
  return first ? tile.first : tile.second;
}

function contactOf(tile: TileRect, other: TileRect): Contact {
  if (overlaps(tile, other)) return { kind: 'on-top', other: tileAt(other) };
  const edge = intersection(tile, other);
  const sideways = tile.x < other.x ? 'left' : 'right';
  const upOrDown = tile.y < other.y ? 'above' : 'below';
  return {
    kind: 'edge',
    other: tileAt(other),
    direction: edge.width === 0 ? sideways : upOrDown,
    mine: partTouching(tile, other),
    theirs: partTouching(other, tile),
    partly: edge.width + edge.height < 2,
  };
}

export const describe = (table: Table, tile: TileRect, origin: Point): Description => ({
  upright: isUpright(tile),
  first: tile.first,
  second: tile.second,
  column: tile.x - origin.x + 1,
  row: tile.y - origin.y + 1,
  contacts: table.filter((other) => touches(tile, other)).map((other) => contactOf(tile, other)),
});
