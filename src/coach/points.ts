import { sideEdge, sideOf, type Round, type Seat } from '../engine';

/** The coach counts in tenths of a point, so that the figures it shows add up as they stand. */
export const toTenths = (points: number): number => Math.round(points * 10) / 10 || 0;

/** By how many points a round has favoured a seat's side over the mean of the others. */
export const edgeOf = (round: Round, seat: Seat): number => toTenths(sideEdge(round, sideOf(round.rules, seat)));
