import { scoresInMarks, type Side } from '../../engine';
import type { Board } from '../search/board';
import type { Goal } from '../search/goal';

/**
 * The critic's outputs are a forecast for the mover's side. The first is the edge that is still to come. The others are
 * the chances that the round's last move settles it near each of these edges, which tell how the match may end.
 * All are in the game's unit.
 */
const SETTLEMENTS = [-4, -2, -1.125, -0.5, -0.125, 0.125, 0.5, 1.125, 2, 4];

export const FORECAST_OUTPUTS: number = 1 + SETTLEMENTS.length;

/** The chances are scaled down, so that in training they take less of the network than the edge does. */
const CHANCE_SCALE = 0.5;

/** Writes the forecast that a last move with this edge proves right. An edge between two settlements is shared out. */
export function settle(forecast: Float32Array, edge: number): void {
  forecast.fill(0);
  forecast[0] = edge;
  let upper = 1;
  while (upper < SETTLEMENTS.length - 1 && SETTLEMENTS[upper]! < edge) upper++;
  const share = (edge - SETTLEMENTS[upper - 1]!) / (SETTLEMENTS[upper]! - SETTLEMENTS[upper - 1]!);
  forecast[1 + upper] = CHANCE_SCALE * Math.max(0, Math.min(1, share));
  forecast[upper] = CHANCE_SCALE - forecast[1 + upper]!;
}

/** Turns a forecast into the other side's. */
export function turnRound(forecast: Float32Array): void {
  forecast[0] = -forecast[0]!;
  for (let low = 1, high = SETTLEMENTS.length; low < high; low++, high--) {
    const chance = forecast[low]!;
    forecast[low] = forecast[high]!;
    forecast[high] = chance;
  }
}

/** Finds what forecasts are worth to a side's goal. */
export class Appraiser {
  /** The utility of an edge of one unit, on average over the likely results. */
  readonly slope: number;
  private readonly goal: Goal;
  private readonly unit: number;
  private readonly ended: Board;
  /** By the points of the round so far, the utility of each settlement less what the slope accounts for. */
  private readonly curves = new Map<number, number[]>();

  constructor(board: Board, goal: Goal, unit: number) {
    this.goal = goal;
    this.unit = unit;
    this.ended = board.clone();
    this.slope = (this.utilityAfter(board, 1) - this.utilityAfter(board, -1)) / 2;
  }

  /** The expected utility of a round in progress, by a forecast for the goal's side. */
  utility(board: Board, forecast: Float32Array): number {
    const curve = this.curveOf(board);
    let utility = curve[0]! + this.slope * forecast[0]!;
    for (let output = 1; output < FORECAST_OUTPUTS; output++) utility += curve[output]! * forecast[output]!;
    return utility;
  }

  private curveOf(board: Board): number[] {
    const key = board.points[0]! * 4096 + board.points[1]!;
    let curve = this.curves.get(key);
    if (!curve) {
      const rests = SETTLEMENTS.map((edge) => this.utilityAfter(board, edge) - this.slope * edge);
      // The chances need not add up to one exactly. Measuring from the middle keeps that error small.
      const middle = (rests[rests.length / 2 - 1]! + rests[rests.length / 2]!) / 2;
      curve = [middle, ...rests.map((rest) => (rest - middle) / CHANCE_SCALE)];
      this.curves.set(key, curve);
    }
    return curve;
  }

  private utilityAfter(board: Board, edge: number): number {
    const { goal } = this;
    if (scoresInMarks(board.rules)) {
      // A round is only won or lost, so an edge stands for a chance to win it.
      const chance = (1 + edge * this.unit) / 2;
      return chance * this.utilityOfMark(board, goal.side) + (1 - chance) * this.utilityOfMark(board, 1 - goal.side);
    }
    const ended = this.ended.copy(board);
    const winner = edge > 0 ? goal.side : 1 - goal.side;
    ended.points[ended.ownPips ? 1 - winner : winner]! += Math.abs(edge) * this.unit;
    return goal.utility(ended);
  }

  private utilityOfMark(board: Board, winner: Side): number {
    this.ended.copy(board).finish(1 << winner, 1);
    return this.goal.utility(this.ended);
  }
}
