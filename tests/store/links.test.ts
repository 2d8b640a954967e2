import { expect, test, vi } from 'vitest';
import { PRESET_NAMES, presetRules, readRecord, rulesOf } from '../../src/engine';
import { challengeLink, isCutShort, readMatchQuery, recordBytesOf, recordLink, tableLink } from '../../src/store/links';
import { randomMatch } from '../support/games';

vi.stubGlobal('location', new URL('https://example.org/games/'));

const read = (query: string) => readMatchQuery(new URLSearchParams(query));

test('a query gives the rules, the seed and the levels', () => {
  expect(read('players=4&teams=true&seed=7&bots=hard&utm_source=x')).toEqual({
    ok: true,
    value: { rules: presetRules('classic-2v2'), details: { seed: '7', levels: [null, 'hard', 'hard', 'hard'] } },
  });
  expect(read('players=3&bots=easy,expert')).toMatchObject({
    value: { details: { levels: [null, 'easy', 'expert'] } },
  });
  expect(read('target=25')).toMatchObject({ value: { rules: rulesOf({ players: 2, target: 25 }) } });
});

test('a query without a match in it asks for none', () => expect(read('pace=instant&utm_source=x')).toBeNull());

test.each([
  ['players=9', 'players'],
  ['teams=yes', 'teams'],
  ['target=', 'target'],
  ['bots=genius', 'bots'],
  ['players=4&bots=easy,hard', 'bots'],
])('%s is refused for its %s', (query, key) => expect(read(query)).toMatchObject({ ok: false, error: { key } }));

test('a record survives its link, with any name', () => {
  const match = randomMatch(rulesOf({ players: 2, target: 30 }), 3);
  const details = { names: ['Zoé ~?>', '猫'] };
  const { hash, pathname } = new URL(recordLink(match, details));
  expect([pathname, /^#match=[\w-]+$/.test(hash)]).toEqual(['/games/', true]);
  expect(readRecord(recordBytesOf(hash)!)).toEqual({ ok: true, value: { match, details } });
  expect(recordBytesOf('#match=%%%')).toBeNull();
});

test('a challenge holds only the seed and the options', () => {
  expect(challengeLink(rulesOf({ players: 3, target: 25 }), 'a b')).toBe(
    'https://example.org/games/?players=3&target=25&seed=a+b',
  );
});

test('a preset gives its rules, and other options are laid over it', () => {
  for (const name of PRESET_NAMES)
    expect(read(`preset=${name}`)).toMatchObject({ value: { rules: presetRules(name) } });
  expect(read('preset=dominican&capicua=30')).toMatchObject({
    value: { rules: { ...presetRules('dominican'), capicua: 30 } },
  });
  expect(read('preset=haitian')).toMatchObject({ error: { key: 'preset' } });
  expect(read('preset=stars&players=6')).toMatchObject({ error: { key: 'handSize', under: 'players' } });
});

test('a table’s link gives its rules, and no part of it gives others', () => {
  const rules = { ...presetRules('dominican'), target: 150, capicua: 30 };
  const query = new URL(tableLink(rules)).search.slice(1);
  expect([isCutShort(new URLSearchParams(query)), read(query)]).toMatchObject([false, { value: { rules } }]);
  for (let length = 0; length < query.length; length++) {
    const part = query.slice(0, length);
    expect(isCutShort(new URLSearchParams(part)) || read(part) === null).toBe(true);
  }
});
