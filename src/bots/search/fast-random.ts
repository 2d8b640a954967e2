import { seededRandom } from '../../engine';

/**
 * The search's random numbers (mulberry32). The engine's generator keeps its state in variables that a browser boxes
 * on every call, which is too slow for a million calls a move.
 */
export class FastRandom {
  private readonly state = new Int32Array(1);

  constructor(...labels: readonly (string | number)[]) {
    this.state[0] = seededRandom(...labels).bits();
  }

  /** Uniform in [0, 1). */
  fraction(): number {
    const state = (this.state[0]! + 0x6d2b79f5) | 0;
    this.state[0] = state;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 4294967296;
  }

  below(limit: number): number {
    return (this.fraction() * limit) | 0;
  }

  /** Fisher-Yates, in place. */
  shuffle(items: Uint8Array): void {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last]!;
      items[last] = items[other]!;
      items[other] = item;
    }
  }
}
