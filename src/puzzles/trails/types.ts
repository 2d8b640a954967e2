import type { Pip, Tile } from '../../engine';

/** Column and row, from 0 at the top left. A square is the size of half a tile. */
export type Square = readonly [column: number, row: number];

export type TrailLevel = 1 | 2 | 3 | 4 | 5;

/** A tile on the table. Its numbers and its squares stand in the same order, the open half last. */
export interface Laid {
  readonly tile: `${Pip}-${Pip}`;
  /** A double has its middle square only. */
  readonly squares: readonly Square[];
}

/** A number that a half must show on this square. */
export interface Mark {
  readonly at: Square;
  readonly pip: Pip;
}

/** What the player is given. */
export interface Setup {
  readonly size: readonly [columns: number, rows: number];
  readonly start: Laid;
  readonly tiles: readonly Tile[];
  readonly cups: readonly Square[];
  readonly marks: readonly Mark[];
}

export interface Trail extends Setup {
  readonly level: TrailLevel;
  /** How many tiles a player must look ahead. */
  readonly depth: number;
  readonly solution: readonly Laid[];
}

/** A tile of the rack, and the square of its open half or, for a double, of its middle. No two places share one. */
export interface TrailMove {
  readonly tile: Tile;
  readonly to: Square;
}
