import { readFileSync } from 'node:fs';
import { chooseMove } from '../bots';
import { masterMove, readMasterWeights, type MasterWeights } from '../bots/master';
import { readLevel, type LevelName, type Move, type SeatView } from '../engine';
import { weightsFile } from './weights-file';

/** A file of the package, which never changes, so one reading serves every request. */
let weights: MasterWeights | undefined;

/** The move of any level, `master` included. */
export function levelMove(view: SeatView, name: LevelName, seed: number): Move {
  if (readLevel(name) !== 'master') return chooseMove(view, name, seed);
  return masterMove(view, seed, (weights ??= readMasterWeights(readFileSync(weightsFile()))));
}
