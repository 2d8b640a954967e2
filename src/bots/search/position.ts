import { isPlacement, type Move, type SeatView } from '../../engine';
import { orderedMoves } from '../heuristic';
import { Dice } from './dice';
import type { Play } from './ends';
import { WAIT } from './race';
import { Worlds } from './worlds';

/** Where every search starts: the worlds that the seat may be in, and its moves. */
export class Position {
  readonly worlds: Worlds;
  readonly moves: readonly Move[];
  /** Equivalent moves stand here once. */
  readonly plays: readonly Play[];

  constructor(view: SeatView, seed: number) {
    this.moves = orderedMoves(view);
    this.worlds = new Worlds(view, new Dice('search', seed, view.round, view.history.length));
    this.plays = [...new Set(this.moves.map((move) => this.playOf(move)))];
  }

  playOf(move: Move): Play {
    return isPlacement(move) ? this.worlds.board.ends.playOf(move) : WAIT;
  }

  moveOf(play: Play): Move {
    return this.moves.find((move) => this.playOf(move) === play)!;
  }
}
