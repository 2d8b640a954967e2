import { bonusesOf, type Move, type Rules, type SeatView } from '../../engine';
import { bestOf } from '../heuristic';
import type { Play } from './ends';
import type { Outcome } from './goal';
import { GreedyPolicy } from './greedy';
import { Inference } from './inference';
import { PeggingPolicy } from './pegging';
import { familyOf, TunedPolicy } from './policy';
import { certainWins } from './proof';
import { Race, type Candidate } from './race';
import { SearchRoot } from './root';
import { solve } from './solver';
import { WEIGHTS } from './weights';

/** Playouts for one move. */
const EXPERT_BUDGET = 8000;
const HARD_BUDGET = 400;

export interface MoveValue {
  readonly move: Move;
  /** The expected edge of the whole round for the seat's side, points already scored included. Higher is better. */
  readonly points: number;
  /** The standard error of `points`. */
  readonly error: number;
  /** The standard error of the difference in points to the best move. Both met the same deals, so it is smaller. */
  readonly gapError: number;
  /** The chance that the seat's side wins the round. Sides that tie share it. */
  readonly roundChance: number;
  /** The standard error of the difference in `roundChance` to the best move. */
  readonly roundChanceGapError: number;
  /** What moves are ranked by: the chance to win the match, plus 0.0001 a point to settle ties. */
  readonly utility: number;
  /** The standard error of the difference in utility to the best move. */
  readonly utilityGapError: number;
  /** Proven to win the round whatever the others hold and do. It ranks first, unless a bonus may be worth a risk. */
  readonly certainWin: boolean;
}

type Value = Omit<MoveValue, 'move' | 'certainWin'>;

export const tunedPolicy = (rules: Rules): TunedPolicy =>
  rules.scoring === 'fives-and-threes' ? new PeggingPolicy(rules) : new TunedPolicy(rules, WEIGHTS[familyOf(rules)]);

/** The proven wins that are taken whatever the playouts say. Where a play may be worth more than the round, the playouts decide. */
function preferred({ worlds }: SearchRoot, certain: readonly Play[]): readonly Play[] {
  const { rules, fivesAndThrees } = worlds.board;
  return fivesAndThrees || bonusesOf(rules).some(({ by }) => by === 'play') ? [] : certain;
}

function expertRace({ worlds }: SearchRoot, plays: readonly Play[], budget: number): Race {
  const { rules } = worlds.board;
  const policy = tunedPolicy(rules);
  const hasClues = worlds.decisions.length > 0 && !rules.openHands;
  return new Race(worlds, plays, policy, hasClues ? new Inference(worlds, policy) : null, budget);
}

/** A move that left the race is placed below the winner, by their difference on the deals that both met. */
function meansOf({ points, roundChance, utility }: Candidate, winner: Candidate, { weights }: Race): Outcome {
  const behind =
    utility === winner.utility ? 0 : Math.max(winner.utility.estimate(weights, utility).mean, Number.EPSILON);
  return {
    points: winner.points.estimate(weights).mean - winner.points.estimate(weights, points).mean,
    roundChance: Math.min(
      1,
      Math.max(0, winner.roundChance.estimate(weights).mean - winner.roundChance.estimate(weights, roundChance).mean),
    ),
    utility: winner.utility.estimate(weights).mean - behind,
  };
}

function raceValues(root: SearchRoot, certain: readonly Play[], budget: number): Value[] {
  const race = expertRace(root, root.plays, budget);
  const { candidates, weights } = race;
  const winner = race.run();
  // A clear winner is found after a few deals, too few to tell its own worth well.
  race.playUpTo(Math.max(2, Math.floor(budget / 8)));
  const proven = candidates.filter(({ play }) => certain.includes(play));
  const best = proven.length > 0 ? bestOf(proven, (candidate) => meansOf(candidate, winner, race).utility) : winner;
  return candidates.map((candidate) => ({
    ...meansOf(candidate, winner, race),
    error: candidate.points.estimate(weights).error,
    gapError: best.points.estimate(weights, candidate.points).error,
    roundChanceGapError: best.roundChance.estimate(weights, candidate.roundChance).error,
    utilityGapError: best.utility.estimate(weights, candidate.utility).error,
  }));
}

/** Every legal move with its value, best first. `budget` is counted in playouts. */
export function analyse(view: SeatView, seed: number, budget: number = EXPERT_BUDGET): MoveValue[] {
  if (!Number.isInteger(budget) || budget < 1) throw new RangeError(`The budget must be 1 or more, not ${budget}.`);
  const root = new SearchRoot(view, seed);
  const certain = certainWins(root.worlds, root.plays);
  const solutions = solve(root.worlds, root.plays);
  const first = preferred(root, certain);
  const exact = solutions?.map((solution) => ({
    ...solution,
    error: 0,
    gapError: 0,
    roundChanceGapError: 0,
    utilityGapError: 0,
  }));
  const values = exact ?? raceValues(root, first, budget);
  const isFirst = ({ move }: MoveValue): number => Number(first.includes(root.playOf(move)));
  return root.moves
    .map((move) => {
      const play = root.playOf(move);
      return { move, ...values[root.plays.indexOf(play)]!, certainWin: certain.includes(play) };
    })
    .sort((a, b) => isFirst(b) - isFirst(a) || b.utility - a.utility);
}

export function expertMove(view: SeatView, seed: number): Move {
  const root = new SearchRoot(view, seed);
  if (root.plays.length === 1) return root.moves[0]!;
  const certain = preferred(root, certainWins(root.worlds, root.plays));
  const solutions = solve(root.worlds, root.plays);
  const plays = certain.length > 0 ? certain : root.plays;
  if (solutions) return root.moveOf(bestOf(plays, (play) => solutions[root.plays.indexOf(play)]!.utility));
  return root.moveOf(expertRace(root, plays, EXPERT_BUDGET).run().play);
}

/** A short search with simple playouts, which reads nothing into the others' choices. */
export function hardMove(view: SeatView, seed: number): Move {
  const root = new SearchRoot(view, seed);
  const { worlds } = root;
  const certain = root.plays.length > 1 ? preferred(root, certainWins(worlds, root.plays)) : [];
  const plays = certain.length > 0 ? certain : root.plays;
  return root.moveOf(new Race(worlds, plays, new GreedyPolicy(worlds.board), null, HARD_BUDGET).run().play);
}
