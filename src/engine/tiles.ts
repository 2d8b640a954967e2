import { at, range, sum } from './lists';
import type { Pip, Rules, Tile } from './types';

export interface DominoSet {
  readonly highest: Pip;
  /** From 0 up. */
  readonly numbers: readonly Pip[];
  /** 0-0, 1-0, 1-1, 2-0 and so on. Seeded deals shuffle this order, so it is fixed for good. */
  readonly tiles: readonly Tile[];
}

const NUMBERS = range(10) as Pip[];

const ALL_TILES = NUMBERS.flatMap((a) => NUMBERS.slice(0, a + 1).map((b): Tile => `${a}-${b}`));

const setUpTo = (highest: Pip): DominoSet => ({
  highest,
  numbers: NUMBERS.slice(0, highest + 1),
  tiles: ALL_TILES.slice(0, ALL_TILES.indexOf(`${highest}-${highest}`) + 1),
});

/** The largest set. Its first tiles are those of every smaller one. */
export const DOUBLE_NINE: DominoSet = setUpTo(9);

export const DOUBLE_SIX: DominoSet = setUpTo(6);

export const setOf = ({ set }: Pick<Rules, 'set'>): DominoSet =>
  set === DOUBLE_NINE.highest ? DOUBLE_NINE : DOUBLE_SIX;

const indexOf = (high: Pip, low: Pip): number => (high * (high + 1)) / 2 + low;

/** Looked up and not spelt out, since equal tiles are then one string and compare quickly. */
export const tileOf = (a: Pip, b: Pip): Tile => at(ALL_TILES, a >= b ? indexOf(a, b) : indexOf(b, a));

const ZERO = '0'.charCodeAt(0);

export const high = (tile: Tile): Pip => (tile.charCodeAt(0) - ZERO) as Pip;

export const low = (tile: Tile): Pip => (tile.charCodeAt(2) - ZERO) as Pip;

/** The tile's place in any set that has it. */
export const tileIndex = (tile: Tile): number => indexOf(high(tile), low(tile));

export const isDouble = (tile: Tile): boolean => high(tile) === low(tile);

export const hasPip = (tile: Tile, pip: Pip): boolean => high(tile) === pip || low(tile) === pip;

export const otherPip = (tile: Tile, pip: Pip): Pip => (high(tile) === pip ? low(tile) : high(tile));

export const weight = (tile: Tile): number => high(tile) + low(tile);

export const pipsOf = (tiles: readonly Tile[]): number => sum(tiles.map(weight));

/** What a hand counts when it is left over. */
export const handPips = ({ loneBlank }: Rules, hand: readonly Tile[]): number =>
  hand.length === 1 && hand[0] === '0-0' ? loneBlank : pipsOf(hand);

/** Highest first: 6-6, 6-5 … 0-0. */
export const sortTiles = (tiles: readonly Tile[]): Tile[] => tiles.toSorted((a, b) => tileIndex(b) - tileIndex(a));

/**
 * The order of the opening rule: doubles above all, then by pips, then the higher half. Where the lowest tile leads, the
 * 0-0 is the last of the doubles.
 */
export function openingRank(tile: Tile, { top }: Pick<Rules, 'top'>): number {
  const pips = top === 'highest' || weight(tile) === 0 ? weight(tile) : 20 - weight(tile);
  return (isDouble(tile) ? 1000 : 0) + pips * 10 + high(tile);
}

export const topTile = (tiles: readonly Tile[], rules: Pick<Rules, 'top'>): Tile =>
  tiles.reduce((best, tile) => (openingRank(tile, rules) > openingRank(best, rules) ? tile : best));
