import { at, lowestWins, sideOf, sum, type Round, type Seat } from '../engine';

/** The coach counts in tenths of a point, so that the figures it shows add up as they stand. */
export const toTenths = (points: number): number => Math.round(points * 10) / 10 || 0;

/** By how many points a round has favoured a seat's side over the mean of the others. */
export function edgeOf({ rules, points }: Round, seat: Seat): number {
  const own = at(points, sideOf(rules, seat));
  const surplus = own - (sum(points) - own) / (points.length - 1);
  return toTenths(lowestWins(rules) ? -surplus : surplus);
}
