import { bestOf } from '../../bots/heuristic';
import {
  advance,
  applyMove,
  at,
  countOfEnds,
  HUMAN,
  isPlacement,
  legalMoves,
  sideOf,
  sum,
  type Move,
  type Placement,
  type Round,
} from '../../engine';
import { after, canKeep, openValue, type Ending, type World } from './search';

/** The average lead, in points, that an answer must have over every other move. */
export const CLEAR_LEAD = 3;

/** Moves that differ only in which of two like ends they cover. */
export type Choice = readonly Placement[];

export function choicesOf(round: Round): Choice[] {
  const choices = new Map<string, Placement[]>();
  for (const move of legalMoves(round).filter(isPlacement)) {
    const next = advance(round, move);
    const ends = next.ends.flatMap(({ pip, free }) => new Array<number>(free).fill(pip));
    const key = [move.tile, ends.sort(), (countOfEnds(next) ?? []).sort()].join(' ');
    choices.set(key, [...(choices.get(key) ?? []), move]);
  }
  return [...choices.values()];
}

export interface Proof {
  /** Every deal after the answer, with the margin that the solver is sure of in it. */
  readonly worlds: readonly World[];
  /** By rival, the least that it gives away, summed over the deals. */
  readonly losses: readonly number[];
}

/**
 * Proves that `answer` is never worse than a rival and clearly better on average, or returns null.
 * All doubt counts against the answer: after it the solver sees no hidden tile and the partner may blunder,
 * while after a rival both of them see everything and play perfectly.
 */
export function prove(deals: readonly Round[], answer: Move, rivals: readonly Move[]): Proof | null {
  const worlds: World[] = [];
  const gaps: number[][] = [];
  for (const deal of deals) {
    const round = applyMove(deal, answer);
    const promised = openValue(round, 'hinders');
    const gap = rivals.map((rival) => promised - openValue(applyMove(deal, rival), 'helps'));
    if (Math.min(...gap) < 0) return null;
    worlds.push({ round, promised });
    gaps.push(gap);
  }
  const losses = rivals.map((_, rival) => sum(gaps.map((gap) => at(gap, rival))));
  const isClear = Math.min(...losses) >= CLEAR_LEAD * deals.length;
  return isClear && canKeep(worlds, () => true) ? { worlds, losses } : null;
}

/** The rest of the round as it was dealt: the solver follows the proven plan, and the other seats play their best. */
export function lineOf(round: Round, worlds: readonly World[], ending: Ending): Move[] {
  if (round.result) return [];
  const sign = sideOf(round.rules, round.turn) === HUMAN ? 1 : -1;
  const move =
    round.turn === HUMAN
      ? at(
          legalMoves(round).filter((each) => canKeep(after(worlds, each), ending)),
          0,
        )
      : bestOf(legalMoves(round), (each) => sign * openValue(applyMove(round, each), 'helps'));
  return [move, ...lineOf(applyMove(round, move), after(worlds, move), ending)];
}
