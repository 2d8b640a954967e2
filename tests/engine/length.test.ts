import { expect, test } from 'vitest';
import { isLongMatch, PRESET_NAMES, presetRules, range, sum } from '../../src/engine';
import { randomMatch } from '../support/games';

test('of the presets only Jamaican is long', () => {
  expect(PRESET_NAMES.filter((name) => isLongMatch(presetRules(name)))).toEqual(['jamaican']);
});

test.each([
  ['classic', 200],
  ['partners', 500],
  ['partners', 200],
  ['all-fives', 1000],
  ['cut-throat', 15],
  ['jamaican', 3],
] as const)('%s to %i is called long if it takes two dozen rounds', (name, target) => {
  const rules = { ...presetRules(name), target };
  const rounds = range(4).map((seed) => randomMatch(rules, seed).rounds.length);
  expect(isLongMatch(rules)).toBe(sum(rounds) / rounds.length >= 24);
});
