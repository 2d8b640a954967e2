import { expect, test } from 'vitest';
import { newMatch, PRESET_NAMES, presetRules, rulesOf } from '../../src/engine';
import { challengeLink, challengeOf, readMatchQuery, tableLink } from '../../src/links/new-match';
import { isDamaged, readQuery } from '../../src/links/query';
import { savedOf } from '../support/library';

const GAME = 'https://example.org/games/';

const read = (query: string) => readMatchQuery(readQuery(query));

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

test('a preset gives its rules, and other options are laid over it', () => {
  for (const name of PRESET_NAMES)
    expect(read(`preset=${name}`)).toMatchObject({ value: { rules: presetRules(name) } });
  expect(read('preset=dominican&capicua=30')).toMatchObject({
    value: { rules: { ...presetRules('dominican'), capicua: 30 } },
  });
  expect(read('preset=haitian')).toMatchObject({ error: { key: 'preset' } });
  expect(read('preset=stars&players=6')).toMatchObject({ error: { key: 'handSize', under: 'players' } });
});

test('a link to Stars seats the gentlest opponent, unless it names another', () => {
  expect(read('preset=stars')).toMatchObject({ value: { details: { levels: [null, 'easy'] } } });
  expect(read('preset=stars&bots=hard')).toMatchObject({ value: { details: { levels: [null, 'hard'] } } });
});

const ARRIVALS: [string, (query: string) => string][] = [
  ['with &amp;', (query) => query.replaceAll('&', '&amp;')],
  ['with &amp;amp;', (query) => query.replaceAll('&', '&amp;amp;')],
  ['encoded as a whole', encodeURIComponent],
  ['encoded, and then tracked', (query) => `${encodeURIComponent(query)}&utm_source=x`],
  ['with a second query', (query) => `${query}?utm_source=x&utm_medium=y`],
  ['with a full stop', (query) => `${query}.`],
  ['in brackets', (query) => `${query}).`],
  ['in angle brackets', (query) => `${query}%3E`],
];

const challenge = (seed: string) => {
  const saved = savedOf('Match-1', newMatch({ ...presetRules('dominican'), target: 150 }));
  const details = { ...saved.details, seed, levels: [null, 'hard', 'easy', 'expert'] as const };
  return new URL(GAME + challengeLink({ ...saved, details })).search.slice(1);
};

test.each(ARRIVALS)('a query that arrives %s opens the same game', (_, arrive) => {
  for (const query of ['seed=7&players=4&teams=true&bots=hard', challenge('7'), challenge('a+b &amp; c?d=e.')]) {
    const [clean, arrived] = [readQuery(query), readQuery(arrive(query))];
    expect(readMatchQuery(clean)).toMatchObject({ ok: true });
    expect([isDamaged(arrived), readMatchQuery(arrived), challengeOf(arrived)]).toEqual([
      false,
      readMatchQuery(clean),
      challengeOf(clean),
    ]);
  }
});

test('names and values are read in any case, but a seed and a name are kept as written', () => {
  expect(read('Players=4&teams=TRUE&bots=Hard&HANDSIZE=5')).toEqual(read('players=4&teams=true&bots=hard&handSize=5'));
  expect(read('name=Jo Jr.&seed=Why?x=1.')).toMatchObject({
    value: { details: { seed: 'Why?x=1.', names: ['Jo Jr.'] } },
  });
});

test('a challenge carries the rules, the seed, the opponents and an id', () => {
  expect(read(challenge('7.'))).toEqual({
    ok: true,
    value: {
      rules: { ...presetRules('dominican'), target: 150 },
      details: { seed: '7.', levels: [null, 'hard', 'easy', 'expert'] },
    },
  });
  const keys = [challenge('7'), challenge('8'), 'seed=7'].map((query) => challengeOf(readQuery(query)));
  expect([new Set(keys).size, keys[2]]).toEqual([3, null]);
});

test('no part of a link that the game wrote opens another game', () => {
  const rules = { ...presetRules('dominican'), target: 150, capicua: 30 };
  const table = new URL(GAME + tableLink(rules)).search.slice(1);
  expect(read(table)).toMatchObject({ value: { rules } });
  for (const query of [table, challenge('7')]) {
    expect(isDamaged(readQuery(`${query}&pace=instant`))).toBe(false);
    for (let length = 'seal'.length; length < query.length; length++) {
      expect(isDamaged(readQuery(query.slice(0, length)))).toBe(true);
    }
  }
});
