import { at, range, sum } from './lists';
import { lowestWins, seatsOf, sideCount } from './rules';
import { handPips } from './tiles';
import type { Award, Hands, PublicRound, Rules, Side, Tile } from './types';

/** The round's awards so far, in the order in which they were made. */
export const awardsOf = ({ events }: Pick<PublicRound, 'events'>): Award[] =>
  events.filter((event) => event.kind === 'awarded').map(({ award }) => award);

export const pointsOf = (awards: readonly Award[]): number => sum(awards.map(({ points }) => points));

/** The totals with what this round has added so far. */
export const totalsOf = ({ scoresBefore, points }: PublicRound): number[] =>
  scoresBefore.map((score, side) => score + at(points, side));

/** By how many points a round has favoured a side over the mean of the others. Higher is better under every scoring. */
export function sideEdge({ rules, points }: PublicRound, side: Side): number {
  const own = at(points, side);
  const surplus = own - (sum(points) - own) / (points.length - 1);
  return lowestWins(rules) ? -surplus : surplus;
}

export const sidesOf = (rules: Rules): Side[] => range(sideCount(rules));

export const sideTiles = (rules: Rules, hands: Hands, side: Side): readonly Tile[] =>
  rules.teams ? seatsOf(rules, side).flatMap((seat) => at(hands, seat)) : at(hands, side);

export const sidePips = (rules: Rules, hands: Hands): number[] =>
  sidesOf(rules).map((side) => sum(seatsOf(rules, side).map((seat) => handPips(rules, at(hands, seat)))));

/** The places in a list that hold exactly this value. */
export const placesOf = (values: readonly number[], value: number): number[] =>
  range(values.length).filter((place) => values[place] === value);

/** Who has won the match with these totals at a round's end; null while it goes on. */
export function winnersAt(rules: Rules, scores: readonly number[]): Side[] | null {
  const highest = Math.max(...scores);
  if (highest < rules.target) return null;
  return placesOf(scores, lowestWins(rules) ? Math.min(...scores) : highest);
}
