import { isPlacement, pick, seededRandom, weight, type Move, type SeatView } from '../engine';
import { bestOf, heuristicMove, orderedMoves } from './heuristic';
import { mannersIn, worthOf } from './partner/customs';
import { flatMove } from './search/flat';

const FLAT_DEALS = 1000;

function randomMove(view: SeatView, seed: number): Move {
  return pick(orderedMoves(view), seededRandom('random', seed, view.round, view.history.length));
}

function heaviestMove(view: SeatView, seed: number): Move {
  const random = seededRandom('heaviest', seed, view.round, view.history.length);
  return bestOf(orderedMoves(view), (move) => (isPlacement(move) ? weight(move.tile) : 0) + random.fraction());
}

/** A plain club player: it keeps the customs whatever they cost, and otherwise plays as `medium` does. */
function customaryMove(view: SeatView, seed: number): Move {
  const manners = view.rules.teams && view.hand.length > 1 ? mannersIn(view) : [];
  const most = Math.max(...manners.map(({ kept }) => worthOf(kept)));
  const legal = manners.filter(({ kept }) => worthOf(kept) === most).map(({ move }) => move);
  return heuristicMove(legal.length > 0 ? { ...view, legal } : view, 'medium', seed);
}

export type Baseline = 'random' | 'heaviest' | 'flat' | 'customary';

/** The yardsticks that the levels are measured against. */
export const BASELINES: Readonly<Record<Baseline, (view: SeatView, seed: number) => Move>> = {
  random: randomMove,
  heaviest: heaviestMove,
  flat: (view, seed) => flatMove(view, seed, FLAT_DEALS, (board, side) => board.edgeOf(side)),
  customary: customaryMove,
};
