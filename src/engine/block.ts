import { at } from './lists';
import { seatsOf, sideOf } from './rules';
import { handPips } from './tiles';
import { placesOf, sidePips, sidesOf, sideTiles } from './totals';
import type { Hands, RoundResult, Rules } from './types';

/** More than any hands can count, so that one tile fewer outweighs every pip. */
const PIPS_A_TILE = 1000;

/** Who wins a blocked round. Sides that tie all win. */
export function blockedResult(rules: Rules, hands: Hands): RoundResult {
  const asTeam = rules.teams && rules.block !== 'lightest-hand';
  const pips = asTeam ? sidePips(rules, hands) : hands.map((hand) => handPips(rules, hand));
  const tiles =
    rules.block === 'fewest-tiles' ? sidesOf(rules).map((side) => sideTiles(rules, hands, side).length) : null;
  const weights = tiles ? pips.map((own, side) => own + PIPS_A_TILE * at(tiles, side)) : pips;
  const lightest = placesOf(weights, Math.min(...weights));
  const seats = asTeam ? lightest.flatMap((side) => seatsOf(rules, side)) : lightest;
  const winners = [...new Set(seats.map((seat) => sideOf(rules, seat)))].sort();
  return { end: 'blocked', winners, lightest: { pips: at(pips, at(lightest, 0)), seats, asTeam } };
}
