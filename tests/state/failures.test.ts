import { afterEach, expect, test, vi } from 'vitest';
import { legalMoves, liveRound, matchWinners, newMatch, pick, rulesOf, seededRandom, toRecord } from '../../src/engine';
import { playTextOf, type SavedMatch } from '../../src/storage/entry';
import { newDevice, newTab, type Tab } from '../support/devices';
import { failCall, WAYS } from '../support/failing-calls';
import { begun, FINISHED } from '../support/library';

/** One visit, run again and again, with each of its calls to storage failing in turn. */

afterEach(() => void vi.restoreAllMocks());

type Device = ReturnType<typeof newDevice>;

const story = ({ match }: Pick<SavedMatch, 'match'>) => playTextOf(toRecord(match));
const REVIEW = { round: 0, choices: 2, cost: 1 };

/** Each list is exactly true, or says that it failed. */
async function expectListed(tab: Tab, live: string[], deleted: string[]) {
  const lists = await tab.library.loadLists().catch(() => null);
  if (!lists) return;
  expect([...lists.unfinished, ...lists.finished].map(({ id }) => id).sort()).toEqual(live.toSorted());
  expect([lists.deleted.map(({ id }) => id), lists.setAside]).toEqual([deleted, []]);
}

async function playMatch(tab: Tab) {
  const random = seededRandom('failures');
  const rules = rulesOf({ players: 2, handSize: 3, draw: 'none', target: 1 });
  const id = await tab.newMatches.addMatch(newMatch(rules), { seed: 'failures' });
  for (await tab.session.openMatch(id); !tab.shown().saved; await tab.session.openMatch(id)) {
    expect(tab.shown().trouble).toBe('failed');
  }
  while (!matchWinners(tab.shown().saved!.match)) {
    const before = tab.shown().saved!;
    const round = liveRound(before.match);
    if (round) tab.session.play(round, pick(legalMoves(round), random));
    else tab.session.deal();
    expect(story(tab.shown().saved!).length).toBeGreaterThan(story(before).length);
    await tab.saver.flush();
  }
  await tab.saver.saveReview(id, REVIEW);
  return tab.shown().saved!;
}

async function visit(device: Device, foreignBackup: string) {
  const tab = device.openTab();
  tab.preferences.changeSettings({ theme: 'blue' });
  const home = await tab.library.loadNext().catch(() => null);
  if (home) expect(home.next?.id).toBe('old');
  const played = await playMatch(tab);
  const live = ['old', played.id];
  await expectListed(tab, live, []);

  const backup = await tab.makeBackup();
  if (backup) {
    const { matches, settings } = JSON.parse(await backup.text());
    const stories = matches.map(({ record }: never) => playTextOf(record));
    expect(stories).toEqual(expect.arrayContaining([story({ match: begun(3) }), story(played)]));
    expect(settings).toMatchObject({ name: 'Zoé', theme: 'blue' });
  } else expect(tab.told()).toContain('no-backup');

  const told = await tab.restore(foreignBackup);
  const isRestored = told?.kind === 'restored';
  expect(told).toMatchObject(isRestored ? { counts: { added: 1, further: 1 } } : { problem: { code: 'cannot-store' } });
  if (isRestored) live.push('foreign');
  await expectListed(tab, live, []);

  await tab.library.deleteMatch('old');
  const isDeleted = tab.told().includes('deleted');
  expect(tab.told().includes('not-done')).toBe(!isDeleted);
  await expectListed(tab, isDeleted ? live.slice(1) : live, isDeleted ? ['old'] : []);
  return { tab, played, live, isRestored };
}

test.each(WAYS)('nothing is lost and nothing false is shown when a call to storage %s', async (way) => {
  const foreign = newTab();
  await Promise.all([foreign.put('foreign', FINISHED), foreign.put('old', begun(5))]);
  const foreignBackup = await foreign.backUp();

  let [number, isPastLastCall] = [0, false];
  for (; !isPastLastCall; number++) {
    const device = newDevice();
    const earlier = device.openTab({ deaf: true });
    earlier.preferences.changeSettings({ name: 'Zoé' });
    await earlier.put('old', begun(3));

    const calls = failCall(number, way, device.localStorage);
    const { tab, played, live, isRestored } = await visit(device, foreignBackup);
    isPastLastCall = calls.made <= number;
    vi.restoreAllMocks();
    await tab.retries.tryNow();
    expect(tab.told(), `call ${number}`).not.toContain('cannot-save');

    const next = device.openTab();
    await next.library.bringBack('old');
    await expectListed(next, live, []);
    expect(story(await next.get(played.id))).toBe(story(played));
    expect(story(await next.get('old'))).toBe(story({ match: begun(isRestored ? 5 : 3) }));
    expect(await next.library.allReviews()).toEqual([{ id: played.id, rounds: [REVIEW] }]);
    expect(next.preferences.settingsStore.getState()).toMatchObject({ name: 'Zoé', theme: 'blue' });
  }
  expect(number).toBeGreaterThan(100);
});
