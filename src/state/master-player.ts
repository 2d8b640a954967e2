import { BadWeights, masterMove, readMasterWeights, type MasterWeights } from '../bots/master';
import type { Move, SeatView } from '../engine';

/** What runs in `master`'s worker. */
export interface MasterPlayer {
  /** Only the first good bytes are read. */
  readonly load: (bytes: Uint8Array) => 'ready' | 'bad-weights' | 'unsupported';
  readonly move: (view: SeatView, seed: number) => Move;
}

export function createMasterPlayer(): MasterPlayer {
  let weights: MasterWeights | undefined;
  return {
    load(bytes) {
      try {
        weights ??= readMasterWeights(bytes);
        return 'ready';
      } catch (error) {
        if (error instanceof BadWeights) return 'bad-weights';
        if (typeof WebAssembly === 'undefined' || error instanceof WebAssembly.CompileError) return 'unsupported';
        throw error;
      }
    },
    move(view, seed) {
      if (!weights) throw new Error('The weights are not loaded.');
      return masterMove(view, seed, weights);
    },
  };
}
