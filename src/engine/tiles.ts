import { sum } from './result';
import type { Pip, Tile } from './types';

export const PIPS: readonly Pip[] = [0, 1, 2, 3, 4, 5, 6];

export const tileOf = (a: Pip, b: Pip): Tile => (a >= b ? `${a}-${b}` : `${b}-${a}`);

/** 0-0, 1-0, 1-1, 2-0 … 6-6. Seeded deals shuffle this order, so it is fixed for good. */
export const TILES: readonly Tile[] = PIPS.flatMap((a) => PIPS.slice(0, a + 1).map((b) => tileOf(a, b)));

const ZERO = '0'.charCodeAt(0);

export const high = (tile: Tile): Pip => (tile.charCodeAt(0) - ZERO) as Pip;

export const low = (tile: Tile): Pip => (tile.charCodeAt(2) - ZERO) as Pip;

/** The tile's place in `TILES`. */
export const tileIndex = (tile: Tile): number => (high(tile) * (high(tile) + 1)) / 2 + low(tile);

export const isDouble = (tile: Tile): boolean => high(tile) === low(tile);

export const hasPip = (tile: Tile, pip: Pip): boolean => high(tile) === pip || low(tile) === pip;

export const otherPip = (tile: Tile, pip: Pip): Pip => (high(tile) === pip ? low(tile) : high(tile));

export const weight = (tile: Tile): number => high(tile) + low(tile);

export const pipsOf = (tiles: readonly Tile[]): number => sum(tiles.map(weight));

/** Highest first: 6-6, 6-5 … 0-0. */
export const sortTiles = (tiles: readonly Tile[]): Tile[] => tiles.toSorted((a, b) => tileIndex(b) - tileIndex(a));

/** The order of the opening rule: doubles above all, then most pips, then the higher half. */
export const openingRank = (tile: Tile): number => (isDouble(tile) ? 1000 : 0) + weight(tile) * 10 + high(tile);

export const topTile = (tiles: readonly Tile[]): Tile =>
  tiles.reduce((top, tile) => (openingRank(tile) > openingRank(top) ? tile : top));
