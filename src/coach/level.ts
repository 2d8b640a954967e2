import { levelAt, presetOf, presetRules, sum, type Level, type PresetName, type Rules } from '../engine';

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

/**
 * The share of the stake that each rung loses, from the foot up to `expert`, at a game's usual table.
 * `scripts/calibrate-level.ts` measures it. A game is here only if its shares tell the rungs apart as well as Classic's.
 */
export const RUNG_SHARES: Readonly<Partial<Record<PresetName, readonly number[]>>> = {
  classic: [1.058, 0.845, 0.729, 0.64, 0.534, 0.439, 0.39, 0.348, 0.224, 0.214, 0.027],
  block: [1.112, 0.847, 0.703, 0.66, 0.556, 0.526, 0.357, 0.324, 0.231, 0.229, 0.038],
};

/** With fewer, the interval spans half the ladder. */
export const LEAST_CHOICES = 150;

const ERRORS_IN_INTERVAL = 1.645;

/** The game of these rules, if the rungs were measured at this very table. */
export function gaugedGame(rules: Rules): PresetName | null {
  const game = presetOf(rules);
  return game && RUNG_SHARES[game] && rules.players === presetRules(game).players ? game : null;
}

export const choicesOf = (rounds: readonly Gauge[]): number => sum(rounds.map(({ choices }) => choices));

const stakeOf = (rounds: readonly Gauge[]): number => sum(rounds.map(({ stake }) => stake));

/** Dividing by the stake takes out the luck of meeting easy choices, or costly ones. */
export const shareOf = (rounds: readonly Gauge[]): number => sum(rounds.map(({ loss }) => loss)) / stakeOf(rounds);

/** Null until there are enough choices. */
export function estimateLevel(rounds: readonly Gauge[], shares: readonly number[]): Estimate | null {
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
