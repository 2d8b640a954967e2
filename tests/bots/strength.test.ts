import { expect, it } from 'vitest';
import { playTrial } from '../../src/cli/arena/contest';
import { presetRules, range, sum, type Level, type Rules } from '../../src/engine';

/** By how many standard errors the player's mean edge lies above zero. */
function lead(player: Level, opponent: Level, rules: Rules, trials: number): number {
  const contest = { player, opponent, rules, unit: 'deals', trials, seed: 'order' } as const;
  const edges = range(trials).map((index) => playTrial(contest, index).edge);
  const mean = sum(edges) / trials;
  return mean / Math.sqrt(sum(edges.map((edge) => (edge - mean) ** 2)) / (trials - 1) / trials);
}

const classic = presetRules('classic');

it('medium beats easy', () => {
  expect(lead('medium', 'easy', classic, 80)).toBeGreaterThan(2);
});

it('hard beats medium', { timeout: 60_000 }, () => {
  expect(lead('hard', 'medium', classic, 120)).toBeGreaterThan(2);
});

// With hidden hands, telling these two apart takes too many playouts for every run.
it('expert beats hard with open hands', { timeout: 60_000 }, () => {
  expect(lead('expert', 'hard', { ...presetRules('block'), openHands: true }, 50)).toBeGreaterThan(2);
});

it.runIf(process.env.LONG)('expert beats hard with hidden hands', { timeout: 1_200_000 }, () => {
  expect(lead('expert', 'hard', classic, 400)).toBeGreaterThan(2);
});
