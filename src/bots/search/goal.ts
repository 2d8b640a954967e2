import type { Side } from '../../engine';
import { countNumbers } from '../../engine/tile-set';
import type { Board } from './board';
import { matchChanceAfter, type MatchChance } from './match-chance';

/** Points decide between moves that leave the match equally won or lost. */
const WORTH_OF_A_POINT = 0.0001;

/** How a round ends for a side, or is expected to. */
export interface Outcome {
  readonly points: number;
  readonly roundChance: number;
  readonly utility: number;
}

/** Judges the finished boards of one round for one side. */
export class Goal {
  readonly side: Side;
  /** Exact if the match is over, else an estimate. */
  readonly matchChance: MatchChance;

  constructor(board: Board, side: Side) {
    this.side = side;
    this.matchChance = matchChanceAfter(board, side);
  }

  /** What the search makes as high as it can. */
  utility(board: Board): number {
    return this.matchChance(board) + WORTH_OF_A_POINT * board.edgeOf(this.side);
  }

  /** 1 for a win and 0 for a loss. Sides that tie share the win. */
  roundShare({ winners }: Board): number {
    return winners & (1 << this.side) ? 1 / countNumbers(winners) : 0;
  }
}
