import { BASELINES } from '../../src/bots/baselines';
import { mannersIn } from '../../src/bots/partner/customs';
import type { Totals } from '../../src/cli/arena/contest';
import { ratioOf, type Figure } from '../../src/cli/arena/report';
import type { Idea } from '../../src/coach/ideas';
import {
  applyMove,
  at,
  dealFor,
  legalMoves,
  newMatch,
  nextRound,
  presetRules,
  range,
  seatView,
  sideEdge,
  sideOf,
  sidesOf,
  sum,
  type Move,
  type Round,
  type SeatView,
  type Side,
} from '../../src/engine';
import { isLesson, presetOfLesson } from '../../src/puzzles/lessons/course';
import { favoured, readMoves } from '../../src/puzzles/lessons/readings';

/** Customs that are measured as the ideas are, though they have no lesson. */
export const UNTAUGHT = ['respect', 'cover', 'spare'] as const;

export type Measured = Idea | (typeof UNTAUGHT)[number];

function movesBy(idea: Measured, view: SeatView): Move[] {
  if (isLesson(idea)) return favoured(readMoves(idea, view)).map(({ move }) => move);
  return mannersIn(view).flatMap(({ move, broken }) => (broken.includes(idea) ? [] : [move]));
}

/** The plain player sheds its heaviest tile, or plays at random where that is the idea. One who knows the idea puts it first. */
function moveOf(round: Round, idea: Measured, knowsIdea: boolean, seed: number): Move {
  const legal = legalMoves(round);
  if (legal.length === 1) return at(legal, 0);
  const view = seatView(round);
  const choices = knowsIdea ? movesBy(idea, view) : view.legal;
  return BASELINES[idea === 'heavy' ? 'random' : 'heaviest']({ ...view, legal: choices }, seed);
}

function edgeOf(start: Round, idea: Measured, side: Side, seed: number): number {
  let round = start;
  while (!round.result) round = applyMove(round, moveOf(round, idea, sideOf(round.rules, round.turn) === side, seed));
  return sideEdge(round, side);
}

/** The arena's edge, in points a round, of a player with the idea over the same player without it. */
export function gainOf(idea: Measured, deals: number, seed: string): Figure {
  const rules = presetRules(isLesson(idea) ? presetOfLesson(idea) : 'partners');
  const trials = range(deals).map((index): Totals => {
    const start = nextRound(newMatch(rules), dealFor(`${seed}/${index}`, 0, rules));
    const edges = sidesOf(rules).map((side) => edgeOf(start, idea, side, index));
    return { games: edges.length, rounds: edges.length, edge: sum(edges), matchesWon: 0, roundsWon: 0 };
  });
  return ratioOf(trials, 'edge', 'rounds');
}
