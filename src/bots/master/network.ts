import { MAX_PLAYS } from '../search/ends';
import type { Features } from './features';
import type { Kernel } from './kernel';
import { FEATURE_ROWS, FRAME_BYTES, OUTPUTS, ROW_BYTES } from './layout';
import type { TrackedBoard } from './tracked-board';

/** Room for the frames of any one choice. */
export const CHOICE_BYTES: number = (MAX_PLAYS + 1) * FRAME_BYTES;

export const networkBytes = ({ count }: Features): number => FEATURE_ROWS + count * ROW_BYTES;

/** The index in the kernel's `floats` of a play's first output, for a choice that was worked out at `frames`. */
export const outputsOf = (frames: number, play: number): number => (frames + (play + 1) * FRAME_BYTES + OUTPUTS) >> 2;

/** Values plays for the seat on turn: sparse features, two hidden layers of rectified units, and linear outputs. */
export class Network {
  readonly kernel: Kernel;
  readonly features: Features;
  readonly address: number;
  /** A view of the kernel's memory, in the order of `layout.ts`. */
  readonly weights: Float32Array;

  constructor(kernel: Kernel, features: Features) {
    const bytes = networkBytes(features);
    this.kernel = kernel;
    this.features = features;
    this.address = kernel.reserve(bytes);
    this.weights = kernel.floats.subarray(this.address / 4, (this.address + bytes) / 4);
  }

  /** Works out the first `count` plays in the `count + 1` frames from the address `frames` on. */
  evaluate(position: TrackedBoard, plays: Int16Array, count: number, frames: number): void {
    const { features, kernel } = this;
    features.writeShared(position, kernel.integers, frames >> 2);
    for (let index = 0; index < count; index++) {
      features.writePlay(position, plays[index]!, (frames + (index + 1) * FRAME_BYTES) >> 2);
    }
    kernel.routines.forward(this.address, features.outputs, frames, count);
  }

  /** After `evaluate`, the index of the play with the highest first output. */
  bestOf(count: number, frames: number): number {
    const { floats } = this.kernel;
    let best = 0;
    for (let index = 1; index < count; index++) {
      if (floats[outputsOf(frames, index)]! > floats[outputsOf(frames, best)]!) best = index;
    }
    return best;
  }
}
