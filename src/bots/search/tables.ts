import { DOUBLE_NINE, high, low, weight } from '../../engine';

/** Look-up tables of the search. They cover the largest set, which begins with the tiles of the smaller one. */

const { tiles } = DOUBLE_NINE;

/** By tile index. */
export const HIGH: Uint8Array = Uint8Array.from(tiles, high);
export const LOW: Uint8Array = Uint8Array.from(tiles, low);
export const WEIGHT: Uint8Array = Uint8Array.from(tiles, weight);

/** 1 for 0 and 0 for any count above it, without a branch for the processor to mispredict. */
export const isZero = (count: number): number => (count - 1) >>> 31;

const COUNTS = tiles.length + 1;

/** Where `STUCK` has the chances for a hand of this size, taken from this many possible tiles. */
export const stuckRow = (possible: number, size: number): number => (possible * COUNTS + size) * COUNTS;

/** At `stuckRow(…) + fitting`: the chance that the hand has none of that many fitting tiles. */
export const STUCK: Float32Array = new Float32Array(COUNTS ** 3);
for (let possible = 0; possible < COUNTS; possible++) {
  for (let fitting = 0; fitting <= possible; fitting++) {
    for (let size = 0, chance = 1; size <= possible - fitting; size++) {
      STUCK[stuckRow(possible, size) + fitting] = chance;
      chance *= (possible - fitting - size) / (possible - size);
    }
  }
}
