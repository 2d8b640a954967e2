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

/** How many bits each number below 2 ** 14 has, so that two look-ups count any set of tiles. */
export const COUNT: Uint8Array = new Uint8Array(1 << 14);
for (let mask = 1; mask < COUNT.length; mask++) COUNT[mask] = COUNT[mask >> 1]! + (mask & 1);

export const countOf = (tiles: TileMask): number => COUNT[tiles & 0x3fff]! + COUNT[tiles >> 14]!;

/** The index of the lowest bit that is set. */
export const firstOf = (mask: number): number => 31 - Math.clz32(mask & -mask);
