import { isPlacement, type Move, type SeatView } from '../../engine';
import { orderedMoves } from '../heuristic';
import { FastRandom } from './fast-random';
import type { Play } from './ends';
import { DRAW_OR_PASS } from './race';
import { Worlds } from './worlds';

/** Where every search starts: the worlds that the seat may be in, and its moves. */
export class SearchRoot {
  readonly worlds: Worlds;
  readonly moves: readonly Move[];
  /** Equivalent moves stand here once. */
  readonly plays: readonly Play[];

  constructor(view: SeatView, seed: number) {
    this.moves = orderedMoves(view);
    this.worlds = new Worlds(view, new FastRandom('search', seed, view.round, view.history.length));
    this.plays = [...new Set(this.moves.map((move) => this.playOf(move)))];
  }

  playOf(move: Move): Play {
    return isPlacement(move) ? this.worlds.board.ends.playOf(move) : DRAW_OR_PASS;
  }

  moveOf(play: Play): Move {
    return this.moves.find((move) => this.playOf(move) === play)!;
  }
}
