import type { Pip, Placement, Tile } from '../engine';
import type { TileRect } from './attachments';
import type { Point, Rect } from './geometry';
import type { Piece } from './pieces';
import type { ChainRules, End } from './tree';

export type Shape = 'upright' | 'wide';

export interface LaidTile extends TileRect {
  readonly tile: Tile;
  /** Only on a tile that lies apart: a line from the end it joins to this tile, crossing no tile. */
  readonly bridge?: readonly Point[];
}

export interface Layout {
  /** In chain order. */
  readonly tiles: readonly LaidTile[];
  readonly bounds: Rect;
  /** The last move moved earlier tiles. */
  readonly rearranged: boolean;
  readonly rules: ChainRules;
  readonly shape: Shape;
  /** The layout's own account of the tiles, from which it lays the next one. */
  readonly pieces: readonly Piece[];
  /** The ends for which rule 5 had to be given up. */
  readonly shutEnds: readonly End[];
}

export interface Place extends LaidTile {
  /** With the suffix, if one is needed, that lands the tile here. */
  readonly move: Placement;
  /** The earlier tiles that must make room for it, as they will then lie. The place may cover where they lie now. */
  readonly moved: readonly LaidTile[];
}

export interface EndSpot extends Point {
  readonly tile: Tile;
  readonly pip: Pip;
}

/** `x` and `y` are the pixels of the grid's origin in the box. */
export interface Frame extends Point {
  /** Pixels a grid unit. */
  readonly unit: number;
}
