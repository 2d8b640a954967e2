import type { Board } from '../search/board';
import type { Play } from '../search/ends';
import { Trail } from './trail';

/** A board with the trail of the moves that led to it: all that a network looks at. */
export class TrackedBoard {
  readonly board: Board;
  readonly trail: Trail;

  constructor(board: Board, trail: Trail = new Trail(board.players, board.rules.handSize)) {
    this.board = board;
    this.trail = trail;
  }

  copy(from: TrackedBoard): this {
    this.board.copy(from.board);
    this.trail.copy(from.trail);
    return this;
  }

  clone(): TrackedBoard {
    return new TrackedBoard(this.board.clone()).copy(this);
  }

  place(play: Play): void {
    const { board, trail } = this;
    if (board.hasDrawn) trail.noteTile(board.turn, play);
    else trail.noteChoice(board.turn, play, board.ends.open);
    board.place(play);
  }

  /** Draws and passes until a seat can place a tile or the round is over. The pile is the end of `order`. */
  skipToPlacement(order: Uint8Array): void {
    const { board, trail } = this;
    while (board.winners === 0 && !board.canPlace()) {
      if (board.mayDraw()) {
        trail.noteDraw(board.turn, board.ends.open);
        board.draw(order[order.length - board.pile.size]!);
      } else {
        trail.notePass(board.turn, board.ends.open);
        board.pass();
      }
    }
  }
}
