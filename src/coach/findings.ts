import type { Round } from '../engine';
import { IDEAS, ideaOf, type Idea } from './ideas';
import { choicesIn, costOf, type Choice, type Review } from './ledger';

/** Raised whenever a change to the coach or its search changes costs. Figures of two versions are never mixed. */
export const COACH_VERSION = 2;

export interface ClearMistake {
  /** The move's place in the round's history. */
  readonly move: number;
  readonly cost: number;
  /** The idea of the better move, if it has one. */
  readonly idea?: Idea;
}

/** What is kept of a round's review. */
export interface Findings {
  readonly round: number;
  readonly coach: number;
  readonly choices: number;
  readonly cost: number;
  /** The cost by the idea that was missed. A cost that no idea explains is in none of them. */
  readonly ideas: Readonly<Partial<Record<Idea, number>>>;
  readonly mistakes: readonly ClearMistake[];
}

function mistakeOf({ index, verdict: { cost, reason } }: Choice): ClearMistake {
  const idea = ideaOf(reason);
  return { move: index, cost, ...(idea && { idea }) };
}

export function findingsOf(round: Round, review: Review): Findings {
  const choices = choicesIn(review);
  const costs = IDEAS.map((idea) => [idea, costOf(choices.filter(({ verdict }) => ideaOf(verdict.reason) === idea))]);
  return {
    round: round.index,
    coach: COACH_VERSION,
    choices: choices.length,
    cost: costOf(choices),
    ideas: Object.fromEntries(costs.filter(([, cost]) => cost !== 0)) as Findings['ideas'],
    mistakes: choices.filter(({ verdict }) => verdict.grade === 'mistake').map(mistakeOf),
  };
}
