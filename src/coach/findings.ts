import { sum, type Round } from '../engine';
import type { Charge } from './advice';
import { IDEAS, ideaOf, type Idea } from './ideas';
import { toTenths } from './unit';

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

/** `verdicts` go by move, as in a review. */
export function findingsOf(round: Round, { verdicts }: { readonly verdicts: readonly (Charge | null)[] }): Findings {
  const choices = verdicts.flatMap((verdict, move) => {
    const idea = verdict?.reason && ideaOf(verdict.reason);
    return verdict ? [{ move, grade: verdict.grade, cost: verdict.cost, ...(idea && { idea }) }] : [];
  });
  const costOf = (some: typeof choices): number => toTenths(sum(some.map(({ cost }) => cost)));
  const costs = IDEAS.map((idea) => [idea, costOf(choices.filter((choice) => choice.idea === idea))]);
  return {
    round: round.index,
    coach: COACH_VERSION,
    choices: choices.length,
    cost: costOf(choices),
    ideas: Object.fromEntries(costs.filter(([, cost]) => cost !== 0)) as Findings['ideas'],
    mistakes: choices.flatMap(({ grade, ...mistake }) => (grade === 'mistake' ? [mistake] : [])),
  };
}
