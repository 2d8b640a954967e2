import fc from 'fast-check';
import { expect, test } from 'vitest';
import { offeredValues, OPTION_KEYS, optionsOf, presetRules, readRules, rulesOf, withOptions } from '../../src/engine';
import { anyRules } from '../support/arbitraries';

test('whatever is offered can be chosen, and gives rules that the gate accepts', () => {
  const property = fc.property(anyRules, (rules) => {
    for (const key of OPTION_KEYS) {
      const offered = offeredValues(rules, key);
      if (offered.length > 0) expect(offered).toContain(rules[key]);
      for (const value of offered) {
        const chosen = withOptions(rules, { [key]: value });
        expect([chosen[key], readRules({ ...chosen }).ok]).toEqual([value, true]);
      }
    }
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});

test('the shortest options give the same rules, and name no default', () => {
  fc.assert(
    fc.property(anyRules, (rules) => void expect(rulesOf(optionsOf(rules))).toEqual(rules)),
    { seed: 4 },
  );
  expect(optionsOf(rulesOf({ players: 2, scoring: 'rounds', target: 6 }))).toEqual({ players: 2, scoring: 'rounds' });
});

test('only what applies is offered', () => {
  const applying = (name: Parameters<typeof presetRules>[0]) =>
    OPTION_KEYS.filter((key) => offeredValues(presetRules(name), key).length > 0).join(' ');
  expect(applying('classic')).toBe(
    'scoring target entry loneBlank players handSize redeal openHands doubles playAgain draw reserve block lead top',
  );
  expect(applying('jamaican')).toContain('love');
  expect(offeredValues(presetRules('classic'), 'scoring')).not.toContain('fives');
  expect(offeredValues(presetRules('all-fives'), 'doubles')).toEqual(['spinner', 'line']);
});

test('a pair that plays with every tile dealt can take up the double-nine set', () => {
  expect(offeredValues(presetRules('partners'), 'set')).toEqual([6, 9]);
  expect(withOptions(presetRules('partners'), { set: 9 })).toMatchObject({ set: 9, draw: 'none', handSize: 10 });
});

test('other options follow a change', () => {
  expect(withOptions(presetRules('dominican'), { scoring: 'rounds' })).toMatchObject({
    target: 6,
    collect: 'others',
    capicua: 0,
    block: 'lightest-hand',
  });
  expect(withOptions(presetRules('partners'), { players: 3 })).toMatchObject({ teams: false, handSize: 6 });
});
