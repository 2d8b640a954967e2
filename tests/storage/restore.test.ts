import { afterEach, expect, test, vi } from 'vitest';
import {
  at,
  fail,
  MEBIBYTE,
  pick,
  range,
  RECORD_MEBIBYTES,
  seededRandom,
  toRecord,
  type Match,
} from '../../src/engine';
import { BATCH } from '../../src/storage/backup';
import { asAssisted, playTextOf, toEntry } from '../../src/storage/entry';
import { readLargeJson } from '../../src/storage/large-json';
import { restoreBackup } from '../../src/storage/restore';
import { newDevice, newTab, refuse, type Tab } from '../support/devices';
import { begun, FINISHED, FINISHED_OTHERWISE, playOut, putRaw, rewindTo, savedOf } from '../support/library';

afterEach(() => void vi.restoreAllMocks());

const review = (cost: number, round = 0) => ({ round, choices: 3, cost });
const story = (match: Match) => playTextOf(toRecord(match));

/** All that a player can see of a device, ids aside. */
async function contentsOf(tab: Tab) {
  const [{ unfinished, finished }, reviews] = [await tab.library.loadLists(), await tab.library.allReviews()];
  const matches = await Promise.all(
    [...unfinished, ...finished].map(async ({ id }) => {
      const { match, details, marks, updatedAt } = await tab.get(id);
      const summary = finished.find((each) => each.id === id);
      if (summary) expect([summary.assisted, summary.marks]).toEqual([details.assisted, marks]);
      return {
        story: story(match),
        ...details,
        marks,
        updatedAt,
        reviews: reviews.find((each) => each.id === id)?.rounds,
      };
    }),
  );
  matches.sort((a, b) => (a.seed + a.story < b.seed + b.story ? -1 : 1));
  return { matches, progress: tab.preferences.progressStore.getState() };
}

test('a match finished differently on two devices becomes two, each with its own review', async () => {
  const [here, there] = [newTab(), newTab()];
  await here.put('a', FINISHED);
  await here.saver.saveReview('a', review(1));
  await there.put('a', FINISHED_OTHERWISE);
  await there.saver.saveReview('a', review(2));
  expect(await here.restore(await there.backUp())).toMatchObject({ counts: { added: 1, further: 0, known: 0 } });
  const { matches } = await contentsOf(here);
  expect(new Map(matches.map((each) => [each.story, each.reviews]))).toEqual(
    new Map([
      [story(FINISHED), [review(1)]],
      [story(FINISHED_OTHERWISE), [review(2)]],
    ]),
  );
  expect(await there.restore(await here.backUp())).toMatchObject({ counts: { added: 1, further: 0, known: 1 } });
  expect(await contentsOf(there)).toEqual(await contentsOf(here));
});

test('a tile that was taken back is restored, and the match stays assisted', async () => {
  const tab = newTab();
  await tab.put('a', begun(7));
  const backup = await tab.backUp();
  await tab.session.openMatch('a');
  await tab.session.takeBack();
  expect(story(tab.shown().saved!.match)).not.toBe(story(begun(7)));
  expect(await tab.restore(backup)).toMatchObject({ counts: { added: 0, further: 1, known: 0 } });
  expect((await contentsOf(tab)).matches).toMatchObject([{ story: story(begun(7)), assisted: true }]);
  await vi.waitFor(() => expect(story(tab.shown().saved!.match)).toBe(story(begun(7))));
});

test('the counts say what was added, played further and already here', async () => {
  const [here, there] = [newTab(), newTab()];
  for (const id of ['new', 'further', 'same', 'behind']) await there.put(id, begun(4));
  await Promise.all([here.put('further', begun(2)), here.put('same', begun(4)), here.put('behind', FINISHED)]);
  expect(await here.restore(await there.backUp())).toMatchObject({ counts: { added: 1, further: 1, known: 2 } });
  expect((await here.get('behind')).match).toEqual(FINISHED);
});

test("a backup's setting is taken only where this device has the default", async () => {
  const [device, there] = [newDevice(), newTab()];
  const here = device.openTab();
  here.preferences.changeSettings({ name: 'Zoé', theme: 'blue' });
  await here.restore(await there.backUp());
  there.preferences.changeSettings({ theme: 'contrast', pace: 'fast' });
  await here.restore(await there.backUp());
  for (const tab of [here, device.openTab()]) {
    expect(tab.preferences.settingsStore.getState()).toMatchObject({ name: 'Zoé', theme: 'blue', pace: 'fast' });
  }
});

test('deleted matches are in no backup, and one that holds them brings them back', async () => {
  const tab = newTab();
  await tab.put('a', begun(2));
  const backup = await tab.backUp();
  await tab.store(asAssisted({ ...(await tab.get('a')), match: FINISHED }));
  await tab.saver.saveReview('a', review(1));
  const before = await contentsOf(tab);
  await tab.library.deleteMatch('a');
  expect(JSON.parse(await tab.backUp())).toMatchObject({ matches: [], reviews: [] });
  expect(await tab.restore(backup)).toMatchObject({ counts: { added: 1 } });
  expect([await contentsOf(tab), (await tab.library.loadLists()).deleted]).toEqual([before, []]);
});

test.each(range(25))(
  'two backups give the same in either order and twice, whatever the device held: seed %i',
  async (seed) => {
    const secondRound = rewindTo(FINISHED, 2, 1);
    const versions = [
      begun(1),
      begun(5),
      secondRound,
      FINISHED,
      FINISHED_OTHERWISE,
      ...['late', 'later'].map((way) => playOut(secondRound, way)),
    ];
    const random = seededRandom('two backups', seed);
    async function randomBackup() {
      const tab = newTab();
      for (const id of ['a', 'b', 'c'].filter(() => random.below(5) > 0)) {
        const saved = { ...savedOf(id, pick(versions, random)), updatedAt: random.below(1000) };
        const marks = pick([null, { shared: true }, { shared: false }], random);
        await tab.store({ ...(random.below(3) ? saved : asAssisted(saved)), ...(marks && { marks }) });
        for (const { index } of saved.match.rounds.filter(({ result }) => result && random.below(2))) {
          await tab.saver.saveReview(id, review(random.below(3), index));
        }
        tab.preferences.recordAnswer('placement', String(random.below(12)), 'right');
      }
      return tab.backUp();
    }
    async function afterRestoring(...backups: string[]) {
      const tab = newTab();
      for (const backup of [held, ...backups]) expect(await tab.restore(backup)).toMatchObject({ kind: 'restored' });
      return tab;
    }
    const [held, a, b] = [await randomBackup(), await randomBackup(), await randomBackup()];
    const both = await afterRestoring(a, b);
    const expected = await contentsOf(both);
    for (const order of [
      [b, a],
      [a, b, a, b],
      [b, await both.backUp(), a],
    ]) {
      expect(await contentsOf(await afterRestoring(...order))).toEqual(expected);
    }
    for (const { record } of [held, a, b].flatMap((text) => JSON.parse(text).matches)) {
      const holders = expected.matches.filter(
        (each) => each.seed === record.seed && each.story.startsWith(playTextOf(record)),
      );
      expect(holders.some(({ assisted }) => assisted || !record.assisted)).toBe(true);
    }
  },
);

test('a mark and a review go to each way of playing on from them, and to no other, in every order', async () => {
  const secondRound = rewindTo(FINISHED, 2, 1);
  const late = playOut(secondRound, 'late');
  const [start, ...others] = await Promise.all(
    [secondRound, FINISHED, late, FINISHED_OTHERWISE].map(async (match) => {
      const tab = newTab();
      await tab.store(match === secondRound ? asAssisted(savedOf('a', match)) : savedOf('a', match));
      if (match === secondRound) await tab.saver.saveReview('a', review(1));
      if (match === late) await tab.saver.saveReview('a', review(2, 1));
      return tab.backUp();
    }),
  );
  for (const place of range(4)) {
    const tab = newTab();
    for (const backup of others.toSpliced(place, 0, start!)) await tab.restore(backup);
    const { matches } = await contentsOf(tab);
    expect(new Map(matches.map((each) => [each.story, [each.assisted, each.reviews]]))).toEqual(
      new Map([
        [story(FINISHED), [true, [review(1)]]],
        [story(late), [true, [review(1), review(2, 1)]]],
        [story(FINISHED_OTHERWISE), [false, undefined]],
      ]),
    );
  }
});

test('with the database unreadable there is no backup, and the player is told', async () => {
  const tab = newTab();
  await tab.put('a', FINISHED);
  refuse('getAll');
  expect([await tab.makeBackup(), tab.told()]).toEqual([null, ['no-backup']]);
});

test('a backup holds the moves that storage has refused', async () => {
  const tab = newTab();
  await tab.put('a', begun(2));
  refuse('put');
  await tab.store({ ...(await tab.get('a')), match: begun(5) });
  expect(JSON.parse(await tab.backUp()).matches.map(({ record }: never) => playTextOf(record))).toEqual([
    story(begun(5)),
  ]);
});

test('a backup read in pieces is the backup read whole, and a damaged one is refused', async () => {
  const tab = newTab();
  tab.preferences.changeSettings({ name: '"}]\\ é [{' });
  await tab.newMatches.addMatch(FINISHED, {});
  await tab.saver.saveReview('a', review(1));
  const whole = JSON.parse(await tab.backUp());
  // More than one window of the reader.
  whole.matches = range(400).map((index) => ({ ...whole.matches[0], id: `m${index}` }));
  function inPieces(text: string) {
    const bytes = new TextEncoder().encode(text);
    return readLargeJson((start, end) => bytes.subarray(start, end), bytes.length, 'matches');
  }
  const text = `\uFEFF${JSON.stringify(whole, null, 2)}\r\n`;
  const read = inPieces(text);
  const file = read.ok ? (read.value as { matches: (() => unknown)[] }) : expect.unreachable();
  expect({ ...file, matches: file.matches.map((match) => match()) }).toEqual(whole);
  expect(await restoreBackup(newTab().database, file, () => undefined)).toMatchObject({
    value: { counts: { added: 400 } },
  });
  for (const bad of [text.slice(0, -99), `${text}{}`, 'not a backup'])
    expect(inPieces(bad)).toEqual(fail({ code: 'not-json' }));
});

test('a damaged setting does not spoil the backup, and what was set aside travels in it', async () => {
  const [source, target] = [newDevice(), newDevice()];
  source.localStorage.setItem('dominoes:settings', '{"sound":"loud","theme":"blue"}');
  source.localStorage.setItem('dominoes:progress', '{"placem');
  const [backup, tab] = [await source.openTab().backUp(), target.openTab()];
  await tab.restore(backup);
  expect(await tab.restore(backup)).toMatchObject({ kind: 'restored' });
  expect(tab.preferences.settingsStore.getState().theme).toBe('blue');
  expect((await tab.library.loadLists()).setAside).toMatchObject([{ content: '{"placem' }]);
});

test('a finished match that was damaged on the disk does not spoil the backup', async () => {
  const tab = newTab();
  await Promise.all([tab.put('a', FINISHED), tab.put('b', FINISHED)]);
  const entry = toEntry(await tab.get('b'));
  await putRaw(tab.database, { ...entry, record: { ...entry.record, rules: { players: 2 } } });
  expect(await newTab().restore(await tab.backUp())).toMatchObject({ counts: { added: 1 }, damaged: 1 });
});

test('a bad backup changes nothing and says why', async () => {
  const [source, tab] = [newTab(), newTab()];
  source.preferences.changeSettings({ theme: 'blue' });
  await source.put('a', FINISHED);
  const good = JSON.parse(await source.backUp());
  const [entry] = good.matches;
  const broken = { ...entry, record: { ...entry.record, rules: { players: 9 } } };
  for (const [changes, problem] of [
    [{ format: 'x' }, { code: 'not-a-backup' }],
    [{ version: 2 }, { refusal: { code: 'newer-version' } }],
    [{ settings: { version: 1, pace: 3 } }, { code: 'bad-part', part: 'settings' }],
    [{ reviews: [{ id: 'a' }] }, { code: 'bad-part', part: 'reviews' }],
    [{ matches: [entry, broken] }, { position: 2, refusal: { key: 'players' } }],
    [{ matches: [...range(2 * BATCH).map((id) => ({ ...entry, id: `m${id}` })), broken] }, { position: 2 * BATCH + 1 }],
  ]) {
    expect(await tab.restore(JSON.stringify({ ...good, ...changes }))).toMatchObject({ problem });
  }
  expect([(await contentsOf(tab)).matches, tab.preferences.settingsStore.getState().theme]).toEqual([[], 'green']);
});

test("a file's kind follows from its parsed format, whatever its text mentions or its encoding", async () => {
  const [source, tab] = [newTab(), newTab()];
  await source.put('a', FINISHED);
  const record = JSON.stringify({ note: { format: 'dominoes-backup' }, ...toRecord(begun(3)) });
  expect(await tab.importFiles([new File([record], 'a.json')], 'backup')).toEqual(expect.any(String));
  const utf16 = Buffer.from(`\ufeff${await source.backUp()}`, 'utf16le');
  await tab.importFiles([new File([utf16], 'b.json')], 'match');
  expect(tab.lastNotice()).toMatchObject({ kind: 'restored', counts: { added: 1 } });
});

test("a file past a record's limit is only tried as a backup", async () => {
  const tab = newTab();
  tab.restoreLargeBackup.mockResolvedValue(fail({ code: 'not-a-backup' }));
  const file = new File([JSON.stringify(toRecord(begun(3))).padEnd(RECORD_MEBIBYTES * MEBIBYTE + 1)], 'large.json');
  expect(await tab.importFiles([file], 'match')).toBeNull();
  expect(at(tab.restoreLargeBackup.mock.calls, 0)[0]).toBe(file);
  expect(tab.lastNotice()).toMatchObject({ kind: 'large-file', refusal: { mebibytes: RECORD_MEBIBYTES } });
});
