import type { Board } from './board';
import { MAX_PLAYS, type Play } from './ends';

/** How the seats play in a playout. */
export interface Policy {
  /** Picks one of the first `count` plays, of which there are at least two. */
  choose(board: Board, plays: Int16Array, count: number): Play;
}

/** Scratch space, filled anew at every turn. */
const plays = new Int16Array(MAX_PLAYS);

/** Plays the round to its end. Tiles are drawn from `order`, starting at `next`. */
export function playOut(board: Board, policy: Policy, order: Uint8Array, next: number): void {
  while (board.winners === 0) {
    const count = board.listPlays(plays);
    if (count > 0) {
      board.place(count === 1 ? plays[0]! : policy.choose(board, plays, count));
    } else if (board.mayDraw()) board.draw(order[next++]!);
    else board.pass();
  }
}
