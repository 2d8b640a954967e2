import type { Placement, Round } from '../../engine';
import type { Line } from '../../puzzles/best-move/lines';

/** A line that ends a try, and what is said of it. */
export interface Ending {
  readonly line: Line;
  readonly text: string;
}

/** What follows a move. Each line begins with the position after that move. */
export type Ruling =
  /** The move is right, and the line ends where the player is to place the next tile. */
  { readonly kind: 'on'; readonly line: Line } | ({ readonly kind: 'met' | 'missed' } & Ending);

/** A position to play, with seat 0 on turn and able to place a tile. */
export interface Task {
  readonly position: Round;
  readonly goal: string;
  /** Whether the unseen tiles, and who lacks what, stand under the table. */
  readonly showsClues: boolean;
  judge(round: Round, move: Placement): Ruling;
  /** The right play from this position on. */
  answer(round: Round): Ending;
}
