import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { legalMoves, liveRound } from '../../src/engine';
import { allItems, changeItem } from '../../src/storage/collections';
import { toEntry } from '../../src/storage/entry';
import type { Collection } from '../../src/storage/kind';
import { REGISTRY, type Registry } from '../../src/storage/registry';
import { newDevice, newTab, type Tab } from '../support/devices';
import { begun, FINISHED, putRaw, savedOf } from '../support/library';

const PROFILE = JSON.parse(readFileSync('tests/fixtures/storage-1.json', 'utf8'));
const BACKUP = readFileSync('tests/fixtures/backup-1.json', 'utf8');
const [OPEN, OVER] = PROFILE.database.stores.matches.values;

async function releasedDevice() {
  const device = newDevice();
  for (const [key, text] of Object.entries<string>(PROFILE.localStorage)) device.localStorage.setItem(key, text);
  const stores = Object.entries<{ keyPath: string; indexes: string[]; values: object[] }>(PROFILE.database.stores);
  const db = await openDB(device.databaseName, PROFILE.database.version, {
    upgrade(created) {
      for (const [name, { keyPath, indexes, values }] of stores) {
        const store = created.createObjectStore(name, { keyPath });
        indexes.forEach((index) => store.createIndex(index, index));
        values.forEach((value) => store.put(value));
      }
    },
  });
  db.close();
  return device;
}

const rawOf = (tab: Tab, id: string) => tab.database.read((reading) => reading.get(REGISTRY.matches, id));

async function playOn(tab: Tab, id: string) {
  await tab.session.openMatch(id);
  const round = liveRound(tab.shown().saved!.match)!;
  tab.session.play(round, legalMoves(round)[0]!);
  await tab.saver.flush();
}

const MEDALS: Collection<{ id: string; count: number }> = {
  name: 'medals',
  migrations: [],
  ofMatch: false,
  schema: v.object({ id: v.string(), count: v.number() }),
  merge: (ours, theirs) => ({ id: ours.id, count: Math.max(ours.count, theirs.count) }),
};

/** A later release: it has one more kind, and a second version of the entry. */
const LATER: Registry = {
  ...REGISTRY,
  matches: { ...REGISTRY.matches, migrations: [(older) => ({ ...older, marks: { migrated: true } })] },
  collections: [...REGISTRY.collections, MEDALS],
};

test.each([
  ['profile', async () => (await releasedDevice()).openTab()],
  ['backup', async (tab = newTab()) => (await tab.restore(BACKUP)) && tab],
])('a %s of release 1.0 opens whole', async (_, open) => {
  const tab = (await open())!;
  expect([await rawOf(tab, OPEN.id), await rawOf(tab, OVER.id)]).toEqual([OPEN, OVER]);
  expect(await tab.library.loadLists()).toMatchObject({
    unfinished: [{ id: OPEN.id }],
    finished: PROFILE.database.stores.summaries.values,
    setAside: [],
  });
  expect(await tab.library.allReviews()).toEqual(PROFILE.database.stores.reviews.values);
  expect(tab.preferences.settingsStore.getState()).toMatchObject({
    name: 'Zoé',
    theme: 'blue',
    setup: { levels: ['medium'] },
  });
  expect(tab.preferences.progressStore.getState().placement).toMatchObject({ solved: ['1'] });
});

test('a match of release 1.0 is migrated, played on and saved, in a database that has gained a store', async () => {
  const device = await releasedDevice();
  const tab = device.openTab({ registry: LATER });
  await playOn(tab, OPEN.id);
  expect(tab.told()).toEqual([]);
  expect(await rawOf(tab, OPEN.id)).toMatchObject({
    version: 2,
    revision: OPEN.revision + 1,
    marks: { migrated: true },
  });
  expect((await tab.get(OPEN.id)).match.rounds[0]!.history).toHaveLength(OPEN.record.rounds[0].moves.length + 1);

  const today = await device.openTab().library.loadLists();
  expect(today).toMatchObject({ setAside: [{ key: OPEN.id, why: 'newer' }], finished: [{ id: OVER.id }] });
});

test('a new kind is one entry: it is stored, backed up and merged', async () => {
  const [here, there] = [
    (await releasedDevice()).openTab({ registry: LATER }),
    newDevice().openTab({ registry: LATER }),
  ];
  await changeItem(here.database, MEDALS, 'gold', () => ({ id: 'gold', count: 3 }));
  await changeItem(there.database, MEDALS, 'gold', () => ({ id: 'gold', count: 1 }));
  const backup = await here.backUp();
  await there.restore(backup);
  expect(await allItems(there.database, MEDALS)).toEqual([{ id: 'gold', count: 3 }]);
  expect(await newTab().restore(backup)).toMatchObject({ counts: { added: 2 }, hasUnknownParts: true });
});

test('a tab goes on saving after another has upgraded the database', async () => {
  const device = await releasedDevice();
  const tab = device.openTab();
  await tab.get(OPEN.id);
  await device.openTab({ registry: LATER }).get(OVER.id);
  await playOn(tab, OPEN.id);
  expect([tab.told(), (await tab.get(OPEN.id)).revision]).toEqual([[], OPEN.revision + 1]);
});

test('fields that a newer release added to a match survive a move', async () => {
  const tab = newTab();
  await putRaw(tab.database, { ...OPEN, colour: 'red', marks: { star: 1 }, record: { ...OPEN.record, venue: 'club' } });
  await playOn(tab, OPEN.id);
  expect(await rawOf(tab, OPEN.id)).toMatchObject({
    revision: OPEN.revision + 1,
    colour: 'red',
    marks: { star: 1 },
    record: { venue: 'club' },
  });
});

const changed = (record: object) => ({ ...OPEN, record: { ...OPEN.record, ...record } });

test.each([
  ['an unknown option', changed({ rules: { players: 3, jokers: true } }), 'newer'],
  ['an unknown value', changed({ rules: { players: 3, scoring: 'threes' } }), 'newer'],
  ['an unknown bot', changed({ levels: [null, 'oracle', 'easy'] }), 'newer'],
  ['a higher version', { ...OPEN, version: 2 }, 'newer'],
  ['a wrong deal', changed({ rules: { players: 2 } }), 'damaged'],
  ['no record', { id: OPEN.id }, 'damaged'],
])('a match with %s is set aside untouched, and travels in a backup', async (_, content, why) => {
  const [tab, other] = [newTab(), newTab()];
  await putRaw(tab.database, content);
  await tab.put('sound', FINISHED);
  expect((await tab.library.loadLists()).setAside).toMatchObject([{ key: OPEN.id, why, content }]);
  await tab.put(OPEN.id, begun(2));
  expect(await rawOf(tab, OPEN.id)).toEqual(content);

  const backup = await tab.backUp();
  expect(JSON.parse(backup).setAside).toEqual([content]);
  await other.restore(backup);
  const told = await other.restore(backup);
  expect(told).toMatchObject({
    counts: { known: 2, newer: Number(why === 'newer') },
    damaged: Number(why === 'damaged'),
  });
  expect((await other.library.loadLists()).setAside).toMatchObject(why === 'newer' ? [{ content }] : []);
});

test('a lost summary is made again, and its match is not rewritten', async () => {
  const tab = newTab();
  const entry = toEntry(savedOf('a', FINISHED));
  await putRaw(tab.database, entry);
  expect(await tab.library.finishedMatches()).toMatchObject([{ id: 'a', rounds: FINISHED.rounds.length }]);
  expect(await rawOf(tab, 'a')).toEqual(entry);
});
