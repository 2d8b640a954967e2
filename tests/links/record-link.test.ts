import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, presetRules, rewind, rulesOf, toRecord, withRound, type Match } from '../../src/engine';
import { RECORD_PREFIX } from '../../src/links/new-match';
import { readRecordLink, recordLink } from '../../src/links/record';
import { anyRules } from '../support/arbitraries';
import { randomMatch } from '../support/games';
import { recordOf, recordWithMoves } from '../support/records';

const GAME = 'https://example.org/games/dominoes/';

const DETAILS = { seed: '0123456789abcdef0123456789abcdef', names: ['Zoé ~?>', '猫'], assisted: true };
const MATCH = randomMatch(rulesOf({ players: 2, target: 30 }), 3);

const hashOf = (match: Match, details = {}) => new URL(GAME + recordLink(match, details)).hash;
const plainHash = (record: object) => `#match=${Buffer.from(JSON.stringify(record)).toString('base64url')}`;
const FORMS = [hashOf(MATCH, DETAILS), plainHash(toRecord(MATCH, DETAILS))];

/** The match with one of six suffixes on every tile. */
function withSuffixes(match: Match): Match {
  const record = toRecord(match);
  const rounds = record.rounds.map((round) => ({
    ...round,
    moves: round.moves.map((move, index) => (move.includes('-') ? `${move}/${'lrsabc'[index % 6]}` : move)),
  }));
  const read = readRecordLink(plainHash({ ...record, rounds }));
  if (!read?.ok) throw new Error('The record was refused');
  return read.value.match;
}

test('any match survives its link, finished or not, with its suffixes', () => {
  const survives = fc.property(anyRules, fc.nat(), (rules, seed) => {
    const whole = withSuffixes(randomMatch(rules, seed));
    const last = at(whole.rounds, -1);
    const match = withRound(whole, rewind(last, seed % (last.history.length + 1)));
    expect(readRecordLink(hashOf(match))).toEqual({ ok: true, value: { match, details: {} } });
  });
  fc.assert(survives, { seed: 6, numRuns: 60 });
});

test('a link that was once written opens for good', () => {
  const read = readRecordLink(plainHash(recordOf()));
  expect(read?.ok && hashOf(read.value.match)).toMatchInlineSnapshot(
    `"#match=AaTqFBQLMiwiaGFuZFNpemUiOjN9Ghs1XX0KNB7YRgUAAAAAAAAAACA"`,
  );
});

test('five rounds of Partners are a link of at most 600 characters', () => {
  const { rules, rounds } = randomMatch({ ...presetRules('partners'), target: 500 }, 1);
  const details = {
    ...DETAILS,
    names: ['Alexandra', '', '', ''],
    levels: [null, 'medium', 'expert', 'medium'] as const,
  };
  expect((GAME + recordLink(withSuffixes({ rules, rounds: rounds.slice(0, 5) }), details)).length).toBeLessThanOrEqual(
    600,
  );
});

test.each<[string, (hash: string) => string]>([
  ['as it was written', (hash) => hash],
  ['with a full stop', (hash) => `${hash}.`],
  ['in brackets', (hash) => `${hash})`],
  ['with tracking', (hash) => `${hash}?utm_source=x&utm_medium=y`],
  ['with its equals sign encoded', (hash) => hash.replace('=', '%3D')],
  ['in capitals', (hash) => hash.replace('#match', '#MATCH')],
  ['folded over two lines', (hash) => `${hash.slice(0, 70)}%0D%0A${hash.slice(70)}`],
])('both forms open %s', (_, arrive) => {
  for (const hash of FORMS.map(arrive)) {
    expect(hash).toMatch(RECORD_PREFIX);
    expect(readRecordLink(hash)).toEqual({ ok: true, value: { match: MATCH, details: DETAILS } });
  }
});

test('a link that was cut anywhere, or changed, is called damaged', () => {
  for (const hash of FORMS) {
    for (
      let length = '#match='.length;
      length < hash.length;
      length += length < 40 || length > hash.length - 20 ? 1 : 13
    )
      expect(readRecordLink(hash.slice(0, length))).toBeNull();
  }
  const [packed = ''] = FORMS;
  expect(readRecordLink(packed.slice(0, -9) + (packed.at(-9) === 'A' ? 'B' : 'A') + packed.slice(-8))).toBeNull();
});

test('a whole link with a bad record is refused for what is wrong in it', () => {
  expect(readRecordLink(plainHash(recordWithMoves('5-2')))).toMatchObject({ error: { code: 'must-lead', move: 1 } });
});
