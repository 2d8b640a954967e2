import { levelAt, presetOf, sum, type Level, type Rules } from '../engine';

/** The player's strength as a rung of the ladder, from what their choices gave away. Nothing here searches. */

/** Some choices, in points: what they lost beside the best moves, and what moves picked at random would have lost. */
export interface Gauge {
  readonly choices: number;
  readonly loss: number;
  readonly stake: number;
}

export interface Estimate {
  readonly level: Level;
  /** The ends of its 90% interval. */
  readonly weakest: Level;
  readonly strongest: Level;
}

/** The share of the stake that each rung loses, from the foot up to `expert`. `scripts/calibrate-level.ts` measures it. */
export const RUNG_SHARES: readonly number[] = [
  1.058, 0.845, 0.729, 0.64, 0.534, 0.439, 0.39, 0.348, 0.224, 0.214, 0.027,
];

/** With fewer, the interval spans half the ladder. */
export const LEAST_CHOICES = 150;

const ERRORS_IN_INTERVAL = 1.645;

/** The one game on which the rungs were measured. */
export const isGauged = (rules: Rules): boolean => rules.players === 2 && presetOf(rules) === 'classic';

export const choicesOf = (rounds: readonly Gauge[]): number => sum(rounds.map(({ choices }) => choices));

const stakeOf = (rounds: readonly Gauge[]): number => sum(rounds.map(({ stake }) => stake));

/** Dividing by the stake takes out the luck of meeting easy choices, or costly ones. */
export const shareOf = (rounds: readonly Gauge[]): number => sum(rounds.map(({ loss }) => loss)) / stakeOf(rounds);

/** Null until there are enough choices. */
export function estimateLevel(rounds: readonly Gauge[], shares: readonly number[] = RUNG_SHARES): Estimate | null {
  if (choicesOf(rounds) < LEAST_CHOICES || stakeOf(rounds) <= 0) return null;
  const share = shareOf(rounds);
  const error = Math.sqrt(sum(rounds.map(({ loss, stake }) => (loss - share * stake) ** 2))) / stakeOf(rounds);
  function nearest(to: number): Level {
    const distances = shares.map((each) => Math.abs(each - to));
    return levelAt(1 + distances.indexOf(Math.min(...distances)));
  }
  const margin = ERRORS_IN_INTERVAL * error;
  return { level: nearest(share), weakest: nearest(share + margin), strongest: nearest(share - margin) };
}
