import { constants, deflateRawSync } from 'node:zlib';
import type { Game } from '../../src/bots/master/games';
import { FIRST_UNITS } from '../../src/bots/master/layout';
import type { Model } from '../../src/bots/master/model';
import type { Network } from '../../src/bots/master/network';
import { DENSE_WEIGHTS, readNetwork, SIGNATURE, STEP } from '../../src/bots/master/weights-file';

/** The least scale of a game's rows. Doubling it saves a bit for each weight, which keeps the file within 2 MB. */
const GRAINS: Readonly<Record<Game['name'], number>> = { classic: 1, partners: 1, islands: 4, 'classic-2v2': 4 };

function bytesOf({ weights, features }: Network, grain: number): Uint8Array {
  const file = new DataView(new ArrayBuffer(weights.byteLength));
  let place = 0;
  const take = (count: number): number => (place += count) - count;
  file.setUint32(take(4), features.count, true);
  for (const weight of weights.subarray(0, DENSE_WEIGHTS)) file.setFloat32(take(4), weight, true);
  for (let first = DENSE_WEIGHTS; first < weights.length; first += FIRST_UNITS) {
    const row = weights.subarray(first, first + FIRST_UNITS);
    const scale = grain * Math.ceil(Math.round(Math.max(...row.map(Math.abs)) / (grain * STEP)) / 127);
    file.setUint8(take(1), scale);
    if (scale > 0) for (const weight of row) file.setInt8(take(1), Math.round(weight / (scale * STEP)));
  }
  return new Uint8Array(file.buffer, 0, place);
}

/** Rounds the weights. Those that were read from a file are written back as they were. */
export function writeMasterWeights(models: readonly Model[]): Uint8Array {
  const networks = models.flatMap(({ game, actor, critic }) =>
    [actor, critic].map((each) => bytesOf(each, GRAINS[game.name])),
  );
  // Weights repeat only by chance, so a search for repeats would make the file larger.
  return Buffer.concat([SIGNATURE, deflateRawSync(Buffer.concat(networks), { strategy: constants.Z_RLE })]);
}

/** Rounds a model in place as the file would, so that a game learns the same from a fresh parent as from a saved one. */
export function rounded(model: Model): Model {
  for (const network of [model.actor, model.critic]) {
    const { buffer } = bytesOf(network, GRAINS[model.game.name]);
    network.weights.fill(0);
    readNetwork(new DataView(buffer), 0, network);
  }
  return model;
}
