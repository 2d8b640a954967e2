import { isPlacement, pick, seededRandom, weight, type Move, type SeatView } from '../engine';
import { bestOf, orderedMoves } from './heuristic';
import { GreedyPolicy } from './search/greedy';
import { playOut } from './search/playout';
import { SearchRoot } from './search/root';

const FLAT_DEALS = 1000;

function randomMove(view: SeatView, seed: number): Move {
  return pick(orderedMoves(view), seededRandom('random', seed, view.round, view.history.length));
}

function heaviestMove(view: SeatView, seed: number): Move {
  const random = seededRandom('heaviest', seed, view.round, view.history.length);
  return bestOf(orderedMoves(view), (move) => (isPlacement(move) ? weight(move.tile) : 0) + random.fraction());
}

/** Flat Monte Carlo: every move is played out greedily on the same deals, and the best mean edge is taken. */
function flatMove(view: SeatView, seed: number): Move {
  const root = new SearchRoot(view, seed);
  const { worlds, plays } = root;
  const board = worlds.board.clone();
  const policy = new GreedyPolicy(board);
  const side = board.sideOf(view.seat);
  const totals = new Float64Array(plays.length);
  for (let deal = 0; deal < FLAT_DEALS && plays.length > 1; deal++) {
    worlds.next();
    for (let index = 0; index < plays.length; index++) {
      board.copy(worlds.board).place(plays[index]!);
      playOut(board, policy, worlds.order, worlds.pileStart);
      totals[index]! += board.edgeOf(side);
    }
  }
  return root.moveOf(bestOf(plays, (play) => totals[plays.indexOf(play)]!));
}

export type Baseline = 'random' | 'heaviest' | 'flat';

/** The yardsticks that the levels are measured against. */
export const BASELINES: Readonly<Record<Baseline, (view: SeatView, seed: number) => Move>> = {
  random: randomMove,
  heaviest: heaviestMove,
  flat: flatMove,
};
