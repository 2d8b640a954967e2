import type { Pip, Placement, Rules, Tile } from '../engine';
import type { Piece } from './pieces';
import type { End } from './tree';

export type Shape = 'upright' | 'wide';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** In grid units of a quarter tile: a tile is 4×2 or 2×4, and y grows downwards. */
export interface Rect extends Point, Size {}

export interface LaidTile extends Rect {
  readonly tile: Tile;
  /** The left or top half. */
  readonly first: Pip;
  readonly second: Pip;
  /** Only on a tile that lies apart: a line from the end it joins to this tile, crossing no tile. */
  readonly bridge?: readonly Point[];
}

export interface Layout {
  /** In chain order. */
  readonly tiles: readonly LaidTile[];
  readonly bounds: Rect;
  /** The last move moved earlier tiles. */
  readonly relaid: boolean;
  readonly doubles: Rules['doubles'];
  readonly shape: Shape;
  /** The layout's own account of the tiles, from which it lays the next one. */
  readonly pieces: readonly Piece[];
  /** The ends for which rule 5 had to be given up. */
  readonly shut: readonly End[];
}

export interface Place extends LaidTile {
  /** With the suffix, if one is needed, that lands the tile here. */
  readonly move: Placement;
  /** Choosing it lays the chain anew, so the tile lands elsewhere. */
  readonly makesRoom: boolean;
}

export interface EndMark extends Point {
  readonly tile: Tile;
  readonly pip: Pip;
}

/** `x` and `y` are the pixels of the grid's origin in the box. */
export interface Frame extends Point {
  /** Pixels a grid unit. */
  readonly unit: number;
}
