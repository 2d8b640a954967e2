import { BASELINES } from '../../src/bots/baselines';
import type { Trial } from '../../src/cli/arena/contest';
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
  type Side,
} from '../../src/engine';
import { presetOfLesson } from '../../src/puzzles/lessons/course';
import { favoured, readMoves } from '../../src/puzzles/lessons/readings';

/** The plain player sheds its heaviest tile, or plays at random where that is the idea. One who knows the idea puts it first. */
function moveOf(round: Round, idea: Idea, knowsIdea: boolean, seed: number): Move {
  const legal = legalMoves(round);
  if (legal.length === 1) return at(legal, 0);
  const view = seatView(round);
  const choices = knowsIdea ? favoured(readMoves(idea, view)).map(({ move }) => move) : view.legal;
  return BASELINES[idea === 'heavy' ? 'random' : 'heaviest']({ ...view, legal: choices }, seed);
}

function edgeOf(start: Round, idea: Idea, side: Side, seed: number): number {
  let round = start;
  while (!round.result) round = applyMove(round, moveOf(round, idea, sideOf(round.rules, round.turn) === side, seed));
  return sideEdge(round, side);
}

/** The arena's edge, in points a round, of a player with the idea over the same player without it. */
export function gainOf(idea: Idea, deals: number, seed: string): Figure {
  const rules = presetRules(presetOfLesson(idea));
  const trials = range(deals).map((index): Trial => {
    const start = nextRound(newMatch(rules), dealFor(`${seed}/${index}`, 0, rules));
    const edges = sidesOf(rules).map((side) => edgeOf(start, idea, side, index));
    return { games: edges.length, rounds: edges.length, edge: sum(edges), matchesWon: 0, roundsWon: 0 };
  });
  return ratioOf(trials, 'edge', 'rounds');
}
