import type { Move, SeatView } from '../../engine';
import { heuristicMove } from '../heuristic';
import { flatMove, type Judge } from '../search/flat';

/** The two rungs between `medium` and `hard`. They think ahead, but each wants one thing more than it is worth. */

const BEAVER = { thinksFromTiles: 4, deals: 40, block: 8 };
const FOX = { deals: 45, roundWon: 40 };

const lovesBlocks: Judge = (board, side) =>
  board.edgeOf(side) + (board.isBlocked() && !board.sizes.includes(0) ? BEAVER.block : 0);

const lovesWinning: Judge = (board, side) => board.edgeOf(side) + FOX.roundWon * ((board.winners >> side) & 1);

/** Plays a full hand by rules of thumb, and steers a short one towards a block. */
export const beaverMove = (view: SeatView, seed: number): Move =>
  view.hand.length > BEAVER.thinksFromTiles
    ? heuristicMove(view, 'medium', seed)
    : flatMove(view, seed, BEAVER.deals, lovesBlocks);

/** Would rather win the round narrowly than take a risk for many points. */
export const foxMove = (view: SeatView, seed: number): Move => flatMove(view, seed, FOX.deals, lovesWinning);
