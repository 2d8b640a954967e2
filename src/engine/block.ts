import { seatsOf, sideOf } from './rules';
import { pipsOf } from './tiles';
import { placesOf, sidePips } from './totals';
import type { Hands, RoundResult, Rules } from './types';

/** Who wins a blocked round. Sides that tie all win. */
export function blockedResult(rules: Rules, hands: Hands): RoundResult {
  const asTeam = rules.teams && rules.block === 'lightest-side';
  const weights = asTeam ? sidePips(rules, hands) : hands.map(pipsOf);
  const pips = Math.min(...weights);
  const lightest = placesOf(weights, pips);
  const seats = asTeam ? lightest.flatMap((side) => seatsOf(rules, side)) : lightest;
  const winners = [...new Set(seats.map((seat) => sideOf(rules, seat)))].sort();
  return { end: 'blocked', winners, lightest: { pips, seats, asTeam } };
}
