import { hasPip, high, low, PIPS, range, tileIndex, TILES, type Pip, type Tile } from '../engine';

/** A set of tiles: bit `i` stands for `TILES[i]`. */
export type TileMask = number;

export const ALL_TILES: TileMask = (1 << TILES.length) - 1;

export const bitOf = (tile: Tile): TileMask => 1 << tileIndex(tile);

export const maskOf = (tiles: readonly Tile[]): TileMask => tiles.reduce((mask, tile) => mask | bitOf(tile), 0);

/** Highest first, as hands are sorted. */
export const tilesIn = (mask: TileMask): Tile[] => TILES.filter((tile) => mask & bitOf(tile)).reverse();

export const tilesWhere = (test: (tile: Tile) => boolean): TileMask => maskOf(TILES.filter(test));

/** By number, the seven tiles that show it. */
export const SUITS: Int32Array = Int32Array.from(PIPS, (pip) => tilesWhere((tile) => hasPip(tile, pip)));

/** By set of numbers (bit `n` for the number `n`), the tiles that show one of them. */
export const FITTING: Int32Array = Int32Array.from(range(1 << PIPS.length), (pips) =>
  tilesWhere((tile) => ((pips >> high(tile)) | (pips >> low(tile))) % 2 === 1),
);

export const fitting = (pips: readonly Pip[]): TileMask => pips.reduce<number>((mask, pip) => mask | SUITS[pip]!, 0);

export function countOf(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The index of the lowest bit that is set. */
export const firstOf = (mask: number): number => 31 - Math.clz32(mask & -mask);
