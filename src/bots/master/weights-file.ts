import { sum } from '../../engine';
import { GAMES } from './games';
import { Kernel } from './kernel';
import { FEATURE_ROWS, FIRST_UNITS } from './layout';
import { blankModel, modelBytes, type Model } from './model';
import { CHOICE_BYTES, type Network } from './network';

/*
 * The file is `SIGNATURE` and then each game's actor and critic, in the order of `GAMES`, all little-endian. A network
 * is its number of features (32 bits), its dense layers (32-bit floats), and a row for each feature. A row is a byte
 * that gives its scale in `STEP`s, and unless that is 0, a signed byte for each weight.
 */

const SIGNATURE = new TextEncoder().encode('dominoes master 1\n');
/** The finest difference between two weights of a feature. A coarser one makes the file compress better. */
const STEP = 1 / 128;
const DENSE_WEIGHTS = FEATURE_ROWS / 4;

/** All that `master` has learned, ready for play. It holds the memory that a search works in. */
export interface MasterWeights {
  readonly models: readonly Model[];
  /** The address of room for one choice. */
  readonly frames: number;
}

/** The bytes are not the weights file of this release. */
export class BadWeights extends Error {}

const networksOf = (models: readonly Model[]): Network[] => models.flatMap(({ actor, critic }) => [actor, critic]);

/** Returns the place after the network. */
function readNetwork(file: DataView, start: number, { weights, features }: Network): number {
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
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const end = networksOf(models).reduce((place, network) => readNetwork(file, place, network), SIGNATURE.length);
  if (end !== bytes.length) throw new BadWeights("The file of master's weights is too long.");
  return { models, frames: kernel.reserve(CHOICE_BYTES) };
}

/** Rounds the weights. Those that were read from a file are written back as they were. */
export function writeMasterWeights(models: readonly Model[]): Uint8Array {
  const networks = networksOf(models);
  const bytes = new Uint8Array(SIGNATURE.length + sum(networks.map(({ weights }) => weights.byteLength)));
  const file = new DataView(bytes.buffer);
  bytes.set(SIGNATURE);
  let place = SIGNATURE.length;
  const take = (count: number): number => (place += count) - count;
  for (const { weights, features } of networks) {
    file.setUint32(take(4), features.count, true);
    for (const weight of weights.subarray(0, DENSE_WEIGHTS)) file.setFloat32(take(4), weight, true);
    for (let first = DENSE_WEIGHTS; first < weights.length; first += FIRST_UNITS) {
      const row = weights.subarray(first, first + FIRST_UNITS);
      const scale = Math.ceil(Math.round(Math.max(...row.map(Math.abs)) / STEP) / 127);
      file.setUint8(take(1), scale);
      if (scale > 0) for (const weight of row) file.setInt8(take(1), Math.round(weight / (scale * STEP)));
    }
  }
  return bytes.slice(0, place);
}
