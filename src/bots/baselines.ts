import { isPlacement, pick, seededRandom, weight, type Move, type SeatView } from '../engine';
import { bestOf, orderedMoves } from './heuristic';
import { flatMove } from './search/flat';

const FLAT_DEALS = 1000;

function randomMove(view: SeatView, seed: number): Move {
  return pick(orderedMoves(view), seededRandom('random', seed, view.round, view.history.length));
}

function heaviestMove(view: SeatView, seed: number): Move {
  const random = seededRandom('heaviest', seed, view.round, view.history.length);
  return bestOf(orderedMoves(view), (move) => (isPlacement(move) ? weight(move.tile) : 0) + random.fraction());
}

export type Baseline = 'random' | 'heaviest' | 'flat';

/** The yardsticks that the levels are measured against. */
export const BASELINES: Readonly<Record<Baseline, (view: SeatView, seed: number) => Move>> = {
  random: randomMove,
  heaviest: heaviestMove,
  flat: (view, seed) => flatMove(view, seed, FLAT_DEALS, (board, side) => board.edgeOf(side)),
};
