import { sha256 } from '@noble/hashes/sha2.js';
import { at } from './lists';

export interface Random {
  /** 32 uniform bits, unsigned. */
  bits(): number;
  /** Uniform in [0, 1). */
  fraction(): number;
  /** A uniform whole number in [0, limit). */
  below(limit: number): number;
}

const TWO_TO_32 = 2 ** 32;

export const digest = (text: string): Uint8Array => sha256(new TextEncoder().encode(text));

const rotate = (word: number, by: number): number => (word << by) | (word >>> (32 - by));

/**
 * xoshiro128**, started from the SHA-256 of the labels. Streams with different labels tell nothing of each other.
 * Shared links depend on these exact numbers: never change them.
 */
export function seededRandom(...labels: readonly (string | number)[]): Random {
  const state = new DataView(digest(JSON.stringify(labels)).buffer);
  let a = state.getInt32(0);
  let b = state.getInt32(4);
  let c = state.getInt32(8);
  let d = state.getInt32(12);

  function bits(): number {
    const result = Math.imul(rotate(Math.imul(b, 5), 7), 9) >>> 0;
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotate(d, 11);
    return result;
  }

  function below(limit: number): number {
    // Values past the last whole multiple would favour the small results.
    const fair = TWO_TO_32 - (TWO_TO_32 % limit);
    for (;;) {
      const value = bits();
      if (value < fair) return value % limit;
    }
  }

  return { bits, below, fraction: () => bits() / TWO_TO_32 };
}

export const pick = <Item>(items: readonly Item[], random: Random): Item => at(items, random.below(items.length));

/** Fisher-Yates. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}
