import { expect, test } from 'vitest';
import { LEVELS, presetRules, range } from '../../src/engine';
import * as ar from '../../src/i18n/ar/names';
import { ru as russian } from '../../src/i18n/ru';
import * as ru from '../../src/i18n/ru/names';
import { isFemale, opponentName } from '../../src/progress/families';
import { playersOf } from '../../src/ui/players/players';

const NAMES = LEVELS.flatMap((level) => range(5).map((member) => opponentName(level, member)));

test.each([
  ['Cyrillic', ru],
  ['Arabic', ar],
])('every character has a name of its own in %s letters, with its gender', (script, own) => {
  const spelt = NAMES.map(own.spell);
  expect(new Set(spelt).size).toBe(NAMES.length);
  expect(spelt.join('')).toMatch(new RegExp(`^\\p{Script=${script}}+$`, 'u'));
  expect(spelt.map(own.isFemale)).toEqual(NAMES.map(isFemale));
});

test('a name that a player typed is never spelt anew', () => {
  const { seat } = playersOf(russian, presetRules('classic', 3), ['Otto', 'Cleo', 'Grandpa']);
  expect(range(3).map((each) => seat(each).name)).toEqual(['Otto', 'Клео', 'Grandpa']);
});
