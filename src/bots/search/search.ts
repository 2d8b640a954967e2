import type { Move, Rules, SeatView } from '../../engine';
import { bestOf } from '../heuristic';
import type { Play } from './ends';
import { GreedyPolicy } from './greedy';
import { Inference } from './inference';
import { familyOf, TunedPolicy } from './policy';
import { Position } from './position';
import { certainWins } from './proof';
import { Race, type Runner } from './race';
import { solve, type Solution } from './solver';
import { WEIGHTS } from './weights';

/** Playouts for one move. */
const EXPERT_BUDGET = 8000;
const HARD_BUDGET = 400;

export interface MoveValue {
  readonly move: Move;
  /** The expected edge of the whole round for the seat's side, fives already scored included. Higher is better. */
  readonly points: number;
  /** The standard error of `points`. */
  readonly error: number;
  /** The standard error of the difference in points to the best move. Both met the same deals, so it is smaller. */
  readonly gapError: number;
  /** What moves are ranked by: the chance to win the match, plus 0.0001 a point to settle ties. */
  readonly utility: number;
  /** The standard error of the difference in utility to the best move. */
  readonly utilityGapError: number;
  /** Proven to win the round whatever the others hold and do. Such a move ranks above all that are not. */
  readonly certainWin: boolean;
}

type Value = Omit<MoveValue, 'move' | 'certainWin'>;

export const tunedPolicy = (rules: Rules): TunedPolicy =>
  new TunedPolicy(rules, Float64Array.from(WEIGHTS[familyOf(rules)].flat()));

function expertRace({ worlds }: Position, plays: readonly Play[], budget: number): Race {
  const { rules } = worlds.board;
  const policy = tunedPolicy(rules);
  const hasClues = worlds.decisions.length > 0 && !rules.openHands;
  return new Race(worlds, plays, policy, hasClues ? new Inference(worlds, policy) : null, budget);
}

/** A move that left the race is placed below the winner, by their difference on the deals that both met. */
function meansOf({ points, utility }: Runner, winner: Runner, { weights }: Race): Solution {
  const behind =
    utility === winner.utility ? 0 : Math.max(winner.utility.estimate(weights, utility).mean, Number.EPSILON);
  return {
    points: winner.points.estimate(weights).mean - winner.points.estimate(weights, points).mean,
    utility: winner.utility.estimate(weights).mean - behind,
  };
}

function raceValues(position: Position, certain: readonly Play[], budget: number): Value[] {
  const race = expertRace(position, position.plays, budget);
  const { runners, weights } = race;
  const winner = race.run();
  // A clear winner is found after a few deals, too few to tell its own worth well.
  race.playUpTo(Math.max(2, Math.floor(budget / 8)));
  const proven = runners.filter(({ play }) => certain.includes(play));
  const best = proven.length > 0 ? bestOf(proven, (runner) => meansOf(runner, winner, race).utility) : winner;
  return runners.map((runner) => ({
    ...meansOf(runner, winner, race),
    error: runner.points.estimate(weights).error,
    gapError: best.points.estimate(weights, runner.points).error,
    utilityGapError: best.utility.estimate(weights, runner.utility).error,
  }));
}

/** Every legal move with its value, best first. `budget` is counted in playouts. */
export function analyse(view: SeatView, seed: number, budget: number = EXPERT_BUDGET): MoveValue[] {
  if (!Number.isInteger(budget) || budget < 1) throw new RangeError(`The budget must be 1 or more, not ${budget}.`);
  const position = new Position(view, seed);
  const certain = certainWins(position.worlds, position.plays);
  const solutions = solve(position.worlds, position.plays);
  const exact = solutions?.map((solution) => ({ ...solution, error: 0, gapError: 0, utilityGapError: 0 }));
  const values = exact ?? raceValues(position, certain, budget);
  return position.moves
    .map((move) => {
      const play = position.playOf(move);
      return { move, ...values[position.plays.indexOf(play)]!, certainWin: certain.includes(play) };
    })
    .sort((a, b) => Number(b.certainWin) - Number(a.certainWin) || b.utility - a.utility);
}

export function expertMove(view: SeatView, seed: number): Move {
  const position = new Position(view, seed);
  if (position.plays.length === 1) return position.moves[0]!;
  const certain = certainWins(position.worlds, position.plays);
  const solutions = solve(position.worlds, position.plays);
  const plays = certain.length > 0 ? certain : position.plays;
  if (solutions) return position.moveOf(bestOf(plays, (play) => solutions[position.plays.indexOf(play)]!.utility));
  return position.moveOf(expertRace(position, plays, EXPERT_BUDGET).run().play);
}

/** A short search with simple playouts, which reads nothing into the others' choices. */
export function hardMove(view: SeatView, seed: number): Move {
  const position = new Position(view, seed);
  const { worlds } = position;
  const certain = position.plays.length > 1 ? certainWins(worlds, position.plays) : [];
  const plays = certain.length > 0 ? certain : position.plays;
  return position.moveOf(new Race(worlds, plays, new GreedyPolicy(worlds.board), null, HARD_BUDGET).run().play);
}
