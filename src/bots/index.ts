import { range, type Deal, type Level, type Move, type SeatView } from '../engine';
import { heuristicMove } from './heuristic';
import { FastRandom } from './search/fast-random';
import { expertMove, hardMove } from './search/search';
import { Worlds } from './search/worlds';

export { knowledgeOf, type Knowledge } from './knowledge';
export { ImpossibleView } from './search/sampler';
export { analyse, type MoveValue } from './search/search';

/** The same view, level and seed give the same move on any device. It is one of the view's legal moves. */
export function chooseMove(view: SeatView, level: Level, seed: number): Move {
  if (view.legal.length === 1) return view.legal[0]!;
  if (level === 'expert') return expertMove(view, seed);
  return level === 'hard' ? hardMove(view, seed) : heuristicMove(view, level, seed);
}

/** The hands and the pile as they may be now. Every deal that fits the known facts is as likely as any other. */
export function sampleDeals(view: SeatView, seed: number, count: number): Deal[] {
  const worlds = new Worlds(view, new FastRandom('deals', seed, view.round, view.history.length));
  return range(count).map(() => {
    worlds.next();
    return worlds.present();
  });
}
