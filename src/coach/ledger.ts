import { at, HUMAN, sideOf, sum, type Round } from '../engine';
import type { Verdict } from './advice';
import { toTenths } from './points';

/** A review as data, and what follows from it. Nothing here searches. */

/** It grows move by move. All points are the edge of the player's side: higher is better. */
export interface Review {
  /** What was to be expected before the deal, from who had the lead. */
  readonly headStart: number;
  /** The expected result after the deal, and then after each move. The last one is the result. */
  readonly expected: readonly number[];
  /** By move. Null for the others' moves and for forced ones. */
  readonly verdicts: readonly (Verdict | null)[];
}

export const PARTS = ['lead', 'deal', 'draws', 'choices', 'partner', 'others'] as const;

export type Part = (typeof PARTS)[number];

/** Where a result came from. The parts add up to it. */
export type Ledger = Readonly<Record<Part, number>>;

export interface Choice {
  /** The move's place in the round's history. */
  readonly index: number;
  readonly verdict: Verdict;
}

export const isComplete = (round: Round, review: Review): boolean => review.verdicts.length === round.history.length;

export const choicesIn = ({ verdicts }: Review): Choice[] =>
  verdicts.flatMap((verdict, index) => (verdict ? [{ index, verdict }] : []));

export const costOf = (choices: readonly Choice[]): number => toTenths(sum(choices.map(({ verdict }) => verdict.cost)));

const ledgerBy = (value: (part: Part) => number): Ledger =>
  Object.fromEntries(PARTS.map((part) => [part, toTenths(value(part))])) as Ledger;

export const addLedgers = (ledgers: readonly Ledger[]): Ledger =>
  ledgerBy((part) => sum(ledgers.map((ledger) => ledger[part])));

export const totalOf = (ledger: Ledger): number => toTenths(sum(PARTS.map((part) => ledger[part])));

/** Books every change of the expected result to its cause. */
export function ledgerOf({ rules, history }: Round, { headStart, expected, verdicts }: Review): Ledger {
  const parts = { lead: headStart, deal: at(expected, 0) - headStart, draws: 0, choices: 0, partner: 0, others: 0 };
  verdicts.forEach((verdict, index) => {
    const { seat, move } = at(history, index);
    const change = at(expected, index + 1) - at(expected, index);
    if (move.kind === 'draw') parts.draws += change;
    else if (seat !== HUMAN) parts[sideOf(rules, seat) === sideOf(rules, HUMAN) ? 'partner' : 'others'] += change;
    else {
      // The player answers for what could be known. The rest is how the hidden tiles lay.
      parts.choices += verdict?.gain ?? 0;
      parts.deal += change - (verdict?.gain ?? 0);
    }
  });
  return ledgerBy((part) => parts[part]);
}
