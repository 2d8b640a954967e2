import { range, readLevel, type Deal, type LevelName, type Move, type SeatView } from '../engine';
import { beaverMove, foxMove } from './ladder/foresight';
import { isQuick, quickMove } from './ladder/quick';
import { withinCustoms } from './partner/choice';
import { FastRandom } from './search/fast-random';
import { expertMove, hardMove } from './search/search';
import { Worlds } from './search/worlds';

export { knowledgeOf } from './deductions';
export { ImpossibleView } from './search/sampler';
export { analyse, type MoveValue } from './search/search';

const SEARCHES = { 'rung-8': beaverMove, 'rung-9': foxMove, hard: hardMove, expert: expertMove };

/**
 * The same view, level and seed give the same move on any device. It is one of the view's legal moves.
 * `master` needs its weights, and so has a function of its own in `master/`.
 */
export function chooseMove(given: SeatView, name: LevelName, seed: number): Move {
  const level = readLevel(name);
  if (!level) throw new RangeError(`There is no level "${name}".`);
  if (level === 'master') throw new RangeError('master needs its weights: call masterMove.');
  const view = withinCustoms(given, level, seed);
  if (view.legal.length === 1) return view.legal[0]!;
  return isQuick(level) ? quickMove(view, level, seed) : SEARCHES[level](view, seed);
}

/** The hands and the pile as they may be now. Every deal that fits the known facts is as likely as any other. */
export function sampleDeals(view: SeatView, seed: number, count: number): Deal[] {
  const worlds = new Worlds(view, new FastRandom('deals', seed, view.round, view.history.length));
  return range(count).map(() => {
    worlds.next();
    return worlds.present();
  });
}
