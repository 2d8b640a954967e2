import { endCounts } from './chain';
import { at, range, sum } from './result';
import { lowestWins, seatsOf, sideCount } from './rules';
import { pipsOf } from './tiles';
import type { Chain, Deal, Round, RoundResult, Rules, Side } from './types';

type Hands = Deal['hands'];

export const addScores = (a: readonly number[], b: readonly number[]): number[] =>
  a.map((score, side) => score + at(b, side));

/** The totals with what this round has added so far. */
export const totalsOf = (round: Round): number[] => addScores(round.scoresBefore, round.points);

/** By how many points a round has favoured a side over the mean of the others. Higher is better under every scoring. */
export function sideEdge({ rules, points }: Round, side: Side): number {
  const own = at(points, side);
  const surplus = own - (sum(points) - own) / (points.length - 1);
  return lowestWins(rules) ? -surplus : surplus;
}

export const sidePips = (rules: Rules, hands: Hands): number[] =>
  range(sideCount(rules)).map((side) => sum(seatsOf(rules, side).map((seat) => pipsOf(at(hands, seat)))));

/** The sides that have exactly this value. */
const sidesAt = (values: readonly number[], value: number): Side[] =>
  range(values.length).filter((side) => values[side] === value);

/** What the chain's last tile scores. */
export function fivesScore(rules: Rules, chain: Chain): number {
  if (rules.scoring !== 'fives') return 0;
  const count = sum(endCounts(chain, rules.doubles));
  return count % 5 === 0 ? count : 0;
}

function handPoints(rules: Rules, pips: readonly number[], winners: readonly Side[]): number[] {
  if (rules.scoring === 'own-pips') return pips.map((own, side) => (winners.includes(side) ? 0 : own));
  return pips.map((own, side) => {
    if (winners.length > 1 || winners[0] !== side) return 0;
    const others = sum(pips) - own;
    return rules.scoring === 'fives' ? Math.round(others / 5) * 5 : others;
  });
}

export const outResult = (rules: Rules, hands: Hands, side: Side): RoundResult => ({
  end: 'out',
  winners: [side],
  handPoints: handPoints(rules, sidePips(rules, hands), [side]),
});

export function blockedResult(rules: Rules, hands: Hands): RoundResult {
  const pips = sidePips(rules, hands);
  const winners = sidesAt(pips, Math.min(...pips));
  return { end: 'blocked', winners, handPoints: handPoints(rules, pips, winners) };
}

export const targetResult = (rules: Rules, side: Side): RoundResult => ({
  end: 'target',
  winners: [side],
  handPoints: range(sideCount(rules)).map(() => 0),
});

/** Who has won the match with these totals at a round's end; null while it goes on. */
export function winnersAt(rules: Rules, scores: readonly number[]): Side[] | null {
  const highest = Math.max(...scores);
  if (highest < rules.target) return null;
  return sidesAt(scores, lowestWins(rules) ? Math.min(...scores) : highest);
}
