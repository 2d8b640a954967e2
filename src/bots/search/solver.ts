import type { Board } from './board';
import { MAX_PLAYS, type Play } from './ends';
import { utilityOf } from './outlook';
import { WAIT } from './race';
import type { Worlds } from './worlds';

/** Positions that one solution may visit. */
const MAX_WORK = 150_000;

export interface Solution {
  readonly points: number;
  readonly utility: number;
}

/** Alpha-beta, for two sides that know every hand and can draw nothing. */
class Solver {
  work = 0;
  /** The edge at the end of the line whose utility was returned last. */
  points = 0;
  private readonly side: number;
  private readonly boards: Board[] = [];
  private readonly plays: Int16Array[] = [];

  constructor(side: number) {
    this.side = side;
  }

  after(before: Board, play: Play, depth: number, floor: number, ceiling: number): number {
    const board = (this.boards[depth] ??= before.clone()).copy(before);
    if (play !== WAIT) board.place(play);
    while (board.winners === 0 && board.playable() === 0) board.pass();
    if (board.winners !== 0 || ++this.work > MAX_WORK) {
      this.points = board.edgeOf(this.side);
      return utilityOf(board, this.side);
    }

    const plays = (this.plays[depth] ??= new Int16Array(MAX_PLAYS));
    const isOurs = board.sideOf(board.turn) === this.side;
    let best = isOurs ? -Infinity : Infinity;
    let points = 0;
    // Heavy tiles first, since they are most often best.
    for (let index = board.ends.list(board.playable(), plays) - 1; index >= 0 && floor < ceiling; index--) {
      const value = this.after(board, plays[index]!, depth + 1, floor, ceiling);
      if (isOurs ? value <= best : value >= best) continue;
      best = value;
      points = this.points;
      if (isOurs) floor = Math.max(floor, best);
      else ceiling = Math.min(ceiling, best);
    }
    this.points = points;
    return best;
  }
}

/** Each play's outcome when both sides play perfectly. Null if the position is of another kind, or too big. */
export function solve({ board, knowledge }: Worlds, plays: readonly Play[]): Solution[] | null {
  const isKnown = knowledge.possible.every((tiles, seat) => tiles === board.hands[seat]);
  if (!isKnown || board.sides !== 2 || board.pileIsOpen()) return null;
  const solver = new Solver(board.sideOf(board.turn));
  const solutions = plays.map((play) => ({
    utility: solver.after(board, play, 0, -Infinity, Infinity),
    points: solver.points,
  }));
  return solver.work > MAX_WORK ? null : solutions;
}
