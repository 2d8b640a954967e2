import { inflateSync } from 'fflate';
import { sum } from '../../engine';
import { GAMES } from './games';
import { Kernel } from './kernel';
import { FEATURE_ROWS, FIRST_UNITS } from './layout';
import { blankModel, modelBytes, type Model } from './model';
import { CHOICE_BYTES, type Network } from './network';

/*
 * The file is `SIGNATURE` and then, deflated, each game's actor and critic in the order of `GAMES`, all little-endian.
 * A network is its number of features (32 bits), its dense layers (32-bit floats), and a row for each feature. A row is
 * a byte that gives its scale in `STEP`s, and unless that is 0, a signed byte for each weight.
 */

export const SIGNATURE: Uint8Array = new TextEncoder().encode('dominoes master 2\n');
/** The finest difference between two weights of a feature. */
export const STEP: number = 1 / 128;
export const DENSE_WEIGHTS: number = FEATURE_ROWS / 4;

/** All that `master` has learned, ready for play. It holds the memory that a search works in. */
export interface MasterWeights {
  readonly models: readonly Model[];
  /** The address of room for one choice. */
  readonly frames: number;
}

/** The bytes are not the weights file of this release. */
export class BadWeights extends Error {}

function inflated(bytes: Uint8Array): DataView {
  try {
    const { buffer, byteOffset, byteLength } = inflateSync(bytes);
    return new DataView(buffer, byteOffset, byteLength);
  } catch (cause) {
    throw new BadWeights("The file of master's weights is damaged.", { cause });
  }
}

/** Returns the place after the network. */
export function readNetwork(file: DataView, start: number, { weights, features }: Network): number {
  let place = start;
  const take = (bytes: number): number => {
    if (place + bytes > file.byteLength) throw new BadWeights("The file of master's weights is cut short.");
    return (place += bytes) - bytes;
  };
  if (file.getUint32(take(4), true) !== features.count) {
    throw new BadWeights("The file of master's weights was made for another release.");
  }
  for (let index = 0; index < DENSE_WEIGHTS; index++) weights[index] = file.getFloat32(take(4), true);
  for (let row = DENSE_WEIGHTS; row < weights.length; row += FIRST_UNITS) {
    const scale = STEP * file.getUint8(take(1));
    if (scale === 0) continue;
    const first = take(FIRST_UNITS);
    for (let unit = 0; unit < FIRST_UNITS; unit++) weights[row + unit] = scale * file.getInt8(first + unit);
  }
  return place;
}

/** Throws `BadWeights` for other bytes, and the platform's own error where WebAssembly with SIMD cannot run. */
export function readMasterWeights(bytes: Uint8Array): MasterWeights {
  if (SIGNATURE.some((byte, index) => bytes[index] !== byte)) {
    throw new BadWeights("This is not the file of master's weights.");
  }
  const kernel = new Kernel(sum(GAMES.map(modelBytes)) + CHOICE_BYTES);
  const models = GAMES.map((game) => blankModel(kernel, game));
  const file = inflated(bytes.subarray(SIGNATURE.length));
  const end = models
    .flatMap(({ actor, critic }) => [actor, critic])
    .reduce((place, network) => readNetwork(file, place, network), 0);
  if (end !== file.byteLength) throw new BadWeights("The file of master's weights is too long.");
  return { models, frames: kernel.reserve(CHOICE_BYTES) };
}
