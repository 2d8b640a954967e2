import { FEATURE_ROWS, FIRST_UNITS, OUTPUT_WEIGHTS, SECOND_BIASES, SECOND_UNITS } from '../../src/bots/master/layout';
import type { Network } from '../../src/bots/master/network';
import type { FastRandom } from '../../src/bots/search/fast-random';

/** Pulls weights towards zero, which keeps those of rare features small. */
const DECAY = 0.02;

/** A network in training, with its gradient and Adam's two running means. */
export class Learner {
  readonly gradient: Float32Array;
  private readonly network: Network;
  private readonly address: number;

  /** Gives the network its first, random weights. Those of the features start small, as most are seldom used. */
  constructor(network: Network, random: FastRandom) {
    const { kernel, weights, features } = network;
    this.network = network;
    this.address = kernel.reserve(3 * weights.byteLength);
    this.gradient = kernel.floats.subarray(this.address / 4, this.address / 4 + weights.length);
    const scatter = (from: number, count: number, width: number): void => {
      for (let index = 0; index < count; index++) weights[from / 4 + index] = width * (2 * random.fraction() - 1);
    };
    scatter(0, SECOND_BIASES / 4, Math.sqrt(6 / FIRST_UNITS));
    scatter(OUTPUT_WEIGHTS, features.outputs * SECOND_UNITS, 0.1);
    scatter(FEATURE_ROWS, features.count * FIRST_UNITS, 0.02);
  }

  /** Adds the gradient of the errors that stand in the frames of the plays from `first` up to `end`. */
  learn(frames: number, first: number, end: number): void {
    const { kernel, address, features } = this.network;
    kernel.routines.backward(address, this.address, features.outputs, frames, first, end);
  }

  step(rate: number): void {
    const { kernel, address, weights } = this.network;
    kernel.routines.descend(address, this.address, weights.byteLength, rate, DECAY);
  }

  /** Zeroes the rows of features that never occurred, so that they take no room in the file. */
  clearUnused(): void {
    const { kernel, weights } = this.network;
    const meanSquares = this.address / 4 + 2 * weights.length;
    for (let row = FEATURE_ROWS / 4; row < weights.length; row += FIRST_UNITS) {
      if (kernel.floats[meanSquares + row] === 0) weights.fill(0, row, row + FIRST_UNITS);
    }
  }
}
