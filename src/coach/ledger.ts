import { at, HUMAN, sideOf, sum, type Round } from '../engine';
import type { Verdict } from './advice';
import { evenOf, toTenths } from './unit';

/** A review as data, and what follows from it. Nothing here searches. */

/** It grows move by move. Its figures are for the player's side, in the coach's unit: higher is better. */
export interface Review {
  /** What the lead added before the deal to an even game. */
  readonly headStart: number;
  /** The expected result after the deal, and then after each move. The last one is the result. */
  readonly expected: readonly number[];
  /** By move. Null for the others' moves and for forced ones. */
  readonly verdicts: readonly (Verdict | null)[];
}

export const PARTS = ['even', 'lead', 'deal', 'draws', 'choices', 'mistakes', 'partner', 'others'] as const;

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

const MOST_MOMENTS = 3;

/** What mattered in one round or many: the worst mistakes, and last the best move that the player found. */
export function momentsOf<Made extends Choice>(choices: readonly Made[]): Made[] {
  const severity = ({ verdict }: Choice): number => Number(verdict.grade === 'mistake');
  const faults = choices
    .filter(({ verdict: { grade } }) => grade === 'mistake' || grade === 'inaccuracy')
    .toSorted((a, b) => severity(b) - severity(a) || b.verdict.cost - a.verdict.cost);
  // Nobody needs praise for placing a last tile.
  const finds = choices
    .filter(({ verdict: { margin, reason } }) => margin > 0 && reason.code !== 'out')
    .toSorted((a, b) => b.verdict.margin - a.verdict.margin)
    .slice(0, 1);
  return [...faults.slice(0, MOST_MOMENTS - finds.length), ...finds];
}

const ledgerBy = (value: (part: Part) => number): Ledger =>
  Object.fromEntries(PARTS.map((part) => [part, toTenths(value(part))])) as Ledger;

export const addLedgers = (ledgers: readonly Ledger[]): Ledger =>
  ledgerBy((part) => sum(ledgers.map((ledger) => ledger[part])));

export const totalOf = (ledger: Ledger): number => toTenths(sum(PARTS.map((part) => ledger[part])));

/** The ledger of an average round, since chances cannot be added. What rounding leaves over goes to the deal. */
export function meanLedger(ledgers: readonly Ledger[]): Ledger {
  const all = addLedgers(ledgers);
  const mean = ledgerBy((part) => all[part] / ledgers.length);
  return { ...mean, deal: toTenths(mean.deal + toTenths(totalOf(all) / ledgers.length) - totalOf(mean)) };
}

/** Books every change of the expected result to its cause. */
export function ledgerOf({ rules, history }: Round, { headStart, expected, verdicts }: Review): Ledger {
  const even = evenOf(rules);
  const parts = { ...ledgerBy(() => 0), even, lead: headStart, deal: at(expected, 0) - headStart - even };
  verdicts.forEach((verdict, index) => {
    const { seat, move } = at(history, index);
    const change = at(expected, index + 1) - at(expected, index);
    if (move.kind === 'draw') parts.draws += change;
    else if (seat !== HUMAN) parts[sideOf(rules, seat) === sideOf(rules, HUMAN) ? 'partner' : 'others'] += change;
    else {
      // The player answers for what could be known. The rest is how the hidden tiles lay.
      const { gain, cost } = verdict ?? { gain: 0, cost: 0 };
      parts.choices += gain + cost;
      parts.mistakes -= cost;
      parts.deal += change - gain;
    }
  });
  return ledgerBy((part) => parts[part]);
}
