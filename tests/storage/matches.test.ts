import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, test } from 'vitest';
import { newMatch, rewind, rulesOf, withRound } from '../../src/engine';
import { readBackup, restoreMatches, writeBackup } from '../../src/storage/backup';
import { database, write } from '../../src/storage/database';
import { defaultsOf } from '../../src/storage/documents';
import { toEntry } from '../../src/storage/entry';
import {
  allReviews,
  deleteMatch,
  finishedMatches,
  loadMatch,
  mendStrays,
  saveMatch,
  saveReview,
  unfinishedMatches,
} from '../../src/storage/matches';
import { PROGRESS } from '../../src/storage/progress';
import { SETTINGS } from '../../src/storage/settings';
import { randomMatch } from '../support/games';
import { emptyDatabase, putRaw, savedOf } from '../support/library';
import { bytesOf } from '../support/records';

const rules = rulesOf({ players: 3, target: 20 });
const finished = randomMatch(rules, 1);
const begun = (moves: number, match = finished) => withRound(match, rewind(match.rounds[0]!, moves));
const raw = async () => (await database()).getAll('matches');

beforeEach(emptyDatabase);

test('a match comes back as it was saved, in the right list', async () => {
  await saveMatch(savedOf('a', begun(4)));
  await saveMatch(savedOf('b', finished));
  expect(await unfinishedMatches()).toEqual([{ ok: true, value: { ...savedOf('a', begun(4)), revision: 1 } }]);
  expect(await finishedMatches()).toMatchObject([{ id: 'b', rounds: finished.rounds.length }]);
});

test('a write from an old revision changes nothing, and returns what is stored', async () => {
  await saveMatch(savedOf('a', begun(4)));
  expect(await saveMatch(savedOf('a', begun(2)))).toEqual({ ok: false, error: await loadMatch('a') });
  expect(await loadMatch('a')).toMatchObject({ value: { revision: 1, match: begun(4) } });
});

test('a write that fails half-way stores nothing', async () => {
  const failing = write(async (writing) => {
    await writing.objectStore('matches').put({ id: 'a' });
    throw new Error('full');
  });
  await expect(failing).rejects.toThrow();
  expect(await raw()).toEqual([]);
});

test('deleting can be undone, reviews too', async () => {
  await saveMatch(savedOf('a', finished));
  await saveReview('a', { round: 0, choices: 3, cost: 1.5 });
  const before = [await raw(), await finishedMatches(), await allReviews()];
  const undo = await deleteMatch('a');
  expect([await raw(), await finishedMatches(), await allReviews()]).toEqual([[], [], []]);
  await undo();
  expect([await raw(), await finishedMatches(), await allReviews()]).toEqual(before);
});

test('unreadable entries are found and left untouched, and a lost summary is rebuilt', async () => {
  const unreadable = [
    { id: 'a', junk: true },
    { ...toEntry(savedOf('b', finished)), version: 2 },
  ];
  for (const content of [...unreadable, toEntry(savedOf('c', finished))]) await putRaw(content);
  expect(await mendStrays()).toEqual([
    { key: 'a', why: 'damaged', content: unreadable[0] },
    { key: 'b', why: 'newer', content: unreadable[1] },
  ]);
  expect((await saveMatch(savedOf('b', newMatch(rules)))).ok).toBe(false);
  expect((await raw()).slice(0, 2)).toEqual(unreadable);
  expect(await finishedMatches()).toMatchObject([{ id: 'c' }]);
});

describe('a backup', () => {
  const backUp = () => writeBackup(defaultsOf(SETTINGS), defaultsOf(PROGRESS), []);
  async function restore(text: string) {
    const backup = await readBackup(bytesOf(text));
    return backup.ok ? restoreMatches(backup.value) : backup.error;
  }

  test('restores everything, and twice adds nothing', async () => {
    await saveMatch(savedOf('a', begun(4)));
    await saveMatch(savedOf('b', finished));
    await saveReview('b', { round: 0, choices: 3, cost: 1.5 });
    const [text, before] = [await backUp(), [await raw(), await finishedMatches(), await allReviews()]];
    await emptyDatabase();
    expect([await restore(text), await restore(text)]).toEqual([2, 0]);
    expect([await raw(), await finishedMatches(), await allReviews()]).toEqual(before);
  });

  test.each([
    ['the one played further here', begun(6), [begun(6)]],
    ['the one played further in the backup', begun(2), [begun(4)]],
    ['both when they differ', begun(3, randomMatch(rules, 2)), [begun(3, randomMatch(rules, 2)), begun(4)]],
  ])('keeps %s', async (_, here, kept) => {
    await saveMatch(savedOf('a', begun(4)));
    const text = await backUp();
    await emptyDatabase();
    await saveMatch(savedOf('a', here));
    await restore(text);
    expect(await restore(text)).toBe(0);
    expect((await unfinishedMatches()).map((entry) => entry.ok && entry.value.match)).toEqual(kept);
  });

  test('carries a damaged entry apart, so that it can still be restored', async () => {
    await putRaw({ id: 'a', junk: true });
    const text = await backUp();
    expect([JSON.parse(text).setAside, await restore(text)]).toEqual([[{ id: 'a', junk: true }], 0]);
  });

  test('that is bad changes nothing and says why', async () => {
    const good = JSON.parse(await backUp());
    const entry = toEntry(savedOf('a', finished));
    const broken = { ...entry, record: { ...entry.record, rules: { players: 9 } } };
    const refusalOf = (changes: object) => restore(JSON.stringify({ ...good, matches: [entry], ...changes }));
    expect(await refusalOf({ format: 'x' })).toEqual({ code: 'not-a-backup' });
    expect(await refusalOf({ version: 2 })).toMatchObject({ refusal: { code: 'newer-version' } });
    expect(await refusalOf({ settings: { version: 1, pace: 3 } })).toEqual({ code: 'bad-part', part: 'settings' });
    expect(await refusalOf({ matches: [entry, broken] })).toMatchObject({ position: 2, refusal: { key: 'players' } });
    expect(await raw()).toEqual([]);
  });
});
