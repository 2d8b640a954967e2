import { high, isDouble, low, PIPS, range, tileIndex, tileOf, TILES, weight } from '../../engine';
import { firstOf, tilesWhere, type TileMask } from '../masks';

/** Look-up tables of the search, by tile index unless they say otherwise. */

export const HIGH: Uint8Array = Uint8Array.from(TILES, high);
export const LOW: Uint8Array = Uint8Array.from(TILES, low);
export const WEIGHT: Uint8Array = Uint8Array.from(TILES, weight);

export const DOUBLES: TileMask = tilesWhere(isDouble);

/** By number, the index of its double. */
export const DOUBLE_OF: Uint8Array = Uint8Array.from(PIPS, (pip) => tileIndex(tileOf(pip, pip)));

/** Fills in a value for every set of 14 tiles from `first` on, so that two look-ups cover any hand. */
function half<Table extends Uint8Array | Int32Array>(table: Table, first: number, add: Fold): Table {
  for (let mask = 1; mask < table.length; mask++) table[mask] = add(table[mask & (mask - 1)]!, first + firstOf(mask));
  return table;
}

type Fold = (value: number, tile: number) => number;

const addNumbers: Fold = (numbers, tile) => numbers | (1 << HIGH[tile]!) | (1 << LOW[tile]!);
const NUMBERS_LOW = half(new Uint8Array(1 << 14), 0, addNumbers);
const NUMBERS_HIGH = half(new Uint8Array(1 << 14), 14, addNumbers);

/** The numbers that these tiles show: bit `n` for the number `n`. */
export const numbersIn = (tiles: TileMask): number => NUMBERS_LOW[tiles & 0x3fff]! | NUMBERS_HIGH[tiles >> 14]!;

const addSuits: Fold = (counts, tile) => counts + ((1 << (4 * HIGH[tile]!)) | (1 << (4 * LOW[tile]!)));
const SUITS_LOW = half(new Int32Array(1 << 14), 0, addSuits);
const SUITS_HIGH = half(new Int32Array(1 << 14), 14, addSuits);

/** Four bits for each number: how many of these tiles show it. */
export const suitCounts = (tiles: TileMask): number => SUITS_LOW[tiles & 0x3fff]! + SUITS_HIGH[tiles >> 14]!;

export function pipsIn(tiles: TileMask): number {
  let pips = 0;
  for (let rest = tiles; rest; rest &= rest - 1) pips += WEIGHT[firstOf(rest)]!;
  return pips;
}

/** At `(possible * 32 + size) * 32 + fitting`: the chance that a hand taken from the possible tiles has no fit. */
export const STUCK: Float32Array = new Float32Array(32 * 32 * 32);
for (const possible of range(TILES.length + 1)) {
  for (let fitting = 0; fitting <= possible; fitting++) {
    for (let size = 0, chance = 1; size <= possible - fitting; size++) {
      STUCK[(possible * 32 + size) * 32 + fitting] = chance;
      chance *= (possible - fitting - size) / (possible - size);
    }
  }
}
