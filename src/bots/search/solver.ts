import type { Board } from './board';
import { MAX_PLAYS, type Play } from './ends';
import type { Goal, Outcome } from './goal';
import { DRAW_OR_PASS } from './race';
import type { Worlds } from './worlds';

/** Positions that one solution may visit. */
const MAX_WORK = 150_000;

/** Alpha-beta, for two sides that know every hand and can draw nothing. */
class Solver {
  work = 0;
  /** These two describe the end of the line whose utility was returned last. */
  points = 0;
  roundChance = 0;
  private readonly goal: Goal;
  private readonly boards: Board[] = [];
  private readonly plays: Int16Array[] = [];

  constructor(goal: Goal) {
    this.goal = goal;
  }

  after(before: Board, play: Play, depth: number, floor: number, ceiling: number): number {
    const board = (this.boards[depth] ??= before.clone()).copy(before);
    if (play !== DRAW_OR_PASS) board.place(play);
    while (board.winners === 0 && !board.canPlace()) board.pass();
    if (board.winners !== 0 || ++this.work > MAX_WORK) {
      this.points = board.edgeOf(this.goal.side);
      this.roundChance = this.goal.roundShare(board);
      return this.goal.utility(board);
    }

    const plays = (this.plays[depth] ??= new Int16Array(MAX_PLAYS));
    const isOurs = board.sideOf(board.turn) === this.goal.side;
    let best = isOurs ? -Infinity : Infinity;
    let points = 0;
    let roundChance = 0;
    // Heavy tiles first, since they are most often best.
    for (let index = board.listPlays(plays) - 1; index >= 0 && floor < ceiling; index--) {
      const value = this.after(board, plays[index]!, depth + 1, floor, ceiling);
      if (isOurs ? value <= best : value >= best) continue;
      best = value;
      ({ points, roundChance } = this);
      if (isOurs) floor = Math.max(floor, best);
      else ceiling = Math.min(ceiling, best);
    }
    this.points = points;
    this.roundChance = roundChance;
    return best;
  }
}

/** Each play's outcome when both sides play perfectly. Null if the position is of another kind, or too big. */
export function solve({ board, knowledge, goal }: Worlds, plays: readonly Play[]): Outcome[] | null {
  const isKnown = knowledge.possible.every((tiles, seat) => tiles.equals(board.hands[seat]!));
  if (!isKnown || board.sides !== 2 || board.pileIsOpen()) return null;
  const solver = new Solver(goal);
  const solutions = plays.map((play) => ({
    utility: solver.after(board, play, 0, -Infinity, Infinity),
    points: solver.points,
    roundChance: solver.roundChance,
  }));
  return solver.work > MAX_WORK ? null : solutions;
}
