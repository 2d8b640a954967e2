import { scoresInMarks, sideCount, sideEdge, sideOf, type Round, type Rules, type Seat } from '../engine';

/**
 * What the coach's figures count. `points` are a side's edge over the mean of the others. Where a round is one mark,
 * `chance` is the chance to win it, from 0 to 100. Figures of the two units are never added or compared.
 */
export type Unit = 'points' | 'chance';

export const unitOf = (rules: Rules): Unit => (scoresInMarks(rules) ? 'chance' : 'points');

/** The coach counts in tenths, so that the figures it shows add up as they stand. */
export const toTenths = (value: number): number => Math.round(value * 10) / 10 || 0;

/** A round's outcome, or the mean of many, as a figure of the unit. */
export const figureOf = (unit: Unit, { points, roundChance }: { points: number; roundChance: number }): number =>
  unit === 'chance' ? 100 * roundChance : points;

/** What a side can expect of a round in which nobody has an advantage. */
export const evenOf = (rules: Rules): number =>
  toTenths(figureOf(unitOf(rules), { points: 0, roundChance: 1 / sideCount(rules) }));

/** How a finished round went for a seat's side. Sides that tie share the win. */
export function resultOf(round: Round, seat: Seat): number {
  const side = sideOf(round.rules, seat);
  const winners = round.result?.winners ?? [];
  const roundChance = winners.includes(side) ? 1 / winners.length : 0;
  return toTenths(figureOf(unitOf(round.rules), { points: sideEdge(round, side), roundChance }));
}
