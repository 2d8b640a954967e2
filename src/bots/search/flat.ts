import type { Move, SeatView, Side } from '../../engine';
import { bestOf } from '../heuristic';
import type { Board } from './board';
import { GreedyPolicy } from './greedy';
import { playOut } from './playout';
import { SearchRoot } from './root';

/** What the end of a round is worth to a side. */
export type Judge = (board: Board, side: Side) => number;

/** Flat Monte Carlo: every move is played out greedily on the same imagined deals, and the best total is taken. */
export function flatMove(view: SeatView, seed: number, deals: number, judge: Judge): Move {
  const root = new SearchRoot(view, seed);
  const { worlds, plays } = root;
  const board = worlds.board.clone();
  const policy = new GreedyPolicy(board);
  const side = board.sideOf(view.seat);
  const totals = new Float64Array(plays.length);
  for (let deal = 0; deal < deals && plays.length > 1; deal++) {
    worlds.next();
    for (let index = 0; index < plays.length; index++) {
      board.copy(worlds.board).place(plays[index]!);
      playOut(board, policy, worlds.order, worlds.pileStart);
      totals[index]! += judge(board, side);
    }
  }
  return root.moveOf(bestOf(plays, (play) => totals[plays.indexOf(play)]!));
}
