import type { Move, Rules, SeatView } from '../../engine';
import { bestOf } from '../heuristic';
import type { Board } from './board';
import type { Play } from './ends';
import { GreedyPolicy } from './greedy';
import { Inference } from './inference';
import { familyOf, TunedPolicy } from './policy';
import { Position } from './position';
import { isCertainWin, isSmallEndgame, listWorlds } from './proof';
import { Race, WAIT, type Runner } from './race';
import { solve, type Solution } from './solver';
import { WEIGHTS } from './weights';

/** Playouts for one move. */
export const EXPERT_BUDGET = 8000;
export const HARD_BUDGET = 600;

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

interface Endgame {
  readonly certain: readonly Play[];
  /** By play, where every hand is known. */
  readonly solutions: readonly Solution[] | null;
}

/** Every world, where they are few and the end is in sight. Otherwise none. */
function smallWorlds({ worlds: { board, knowledge }, plays }: Position): Board[] {
  const isNear = plays[0] !== WAIT && (isSmallEndgame(board) || !board.pileIsOpen());
  return (isNear ? listWorlds(board, knowledge) : null) ?? [];
}

const certainWins = ({ plays }: Position, worlds: readonly Board[]): Play[] =>
  worlds[0] && isSmallEndgame(worlds[0]) ? plays.filter((play) => isCertainWin(worlds, play)) : [];

function studyEndgame(position: Position): Endgame {
  const worlds = smallWorlds(position);
  const solutions = worlds.length === 1 ? solve(position.worlds.board, position.plays) : null;
  return { certain: certainWins(position, worlds), solutions };
}

export const tunedPolicy = (rules: Rules): TunedPolicy =>
  new TunedPolicy(rules, Float64Array.from(WEIGHTS[familyOf(rules)].flat()));

function expertRace({ worlds }: Position, plays: readonly Play[], budget: number): Race {
  const { rules } = worlds.board;
  const policy = tunedPolicy(rules);
  const hasClues = worlds.decisions.length > 0 && !rules.openHands;
  return new Race(worlds, plays, policy, hasClues ? new Inference(worlds, policy) : null, budget);
}

/** A move that left the race early is placed by its difference to the winner on the deals that both met. */
function valueOf({ points, utility }: Runner, winner: Runner): Value {
  const gap = winner.points.estimate(points);
  const utilityGap = winner.utility.estimate(utility);
  return {
    points: winner.points.estimate().mean - gap.mean,
    error: points.estimate().error,
    gapError: gap.error,
    utility: winner.utility.estimate().mean - utilityGap.mean,
    utilityGapError: utilityGap.error,
  };
}

function raceValues(position: Position, budget: number): Value[] {
  const race = expertRace(position, position.plays, budget);
  const winner = race.run();
  race.playUpTo(Math.max(2, Math.floor(budget / 8)));
  return race.runners.map((runner) => valueOf(runner, winner));
}

/** Every legal move with its value, best first. `budget` is counted in playouts. */
export function analyse(view: SeatView, seed: number, budget: number = EXPERT_BUDGET): MoveValue[] {
  if (!Number.isInteger(budget) || budget < 1) throw new RangeError(`The budget must be 1 or more, not ${budget}.`);
  const position = new Position(view, seed);
  const { certain, solutions } = studyEndgame(position);
  const exact = solutions?.map((solution) => ({ ...solution, error: 0, gapError: 0, utilityGapError: 0 }));
  const values = exact ?? raceValues(position, budget);
  return position.moves
    .map((move) => {
      const play = position.playOf(move);
      return { move, ...values[position.plays.indexOf(play)]!, certainWin: certain.includes(play) };
    })
    .sort((a, b) => Number(b.certainWin) - Number(a.certainWin) || b.utility - a.utility);
}

export function expertMove(view: SeatView, seed: number, budget: number = EXPERT_BUDGET): Move {
  const position = new Position(view, seed);
  if (position.plays.length === 1) return position.moves[0]!;
  const { certain, solutions } = studyEndgame(position);
  const plays = certain.length > 0 ? certain : position.plays;
  if (solutions) return position.moveOf(bestOf(plays, (play) => solutions[position.plays.indexOf(play)]!.utility));
  return position.moveOf(expertRace(position, plays, budget).run().play);
}

/** A short search with simple playouts, which reads nothing into the others' choices. */
export function hardMove(view: SeatView, seed: number): Move {
  const position = new Position(view, seed);
  const { worlds } = position;
  const certain = position.plays.length > 1 ? certainWins(position, smallWorlds(position)) : [];
  const plays = certain.length > 0 ? certain : position.plays;
  return position.moveOf(new Race(worlds, plays, new GreedyPolicy(worlds.board), null, HARD_BUDGET).run().play);
}
