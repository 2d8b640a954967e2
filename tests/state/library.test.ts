import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  legalMoves,
  liveRound,
  MAX_ROUNDS,
  newMatch,
  readRecord,
  rulesOf,
  toRecord,
  type Match,
} from '../../src/engine';
import { statisticsOf } from '../../src/progress/statistics';
import { matchAt } from '../browser/support/positions';
import { newDevice, newTab, refuse, type Tab } from '../support/devices';
import { firstRound } from '../support/games';
import { begun, FINISHED, matchAtRoundLimit, rewindTo } from '../support/library';
import { bytesOf } from '../support/records';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const DAY_MS = 86_400_000;
const idsOf = (list: readonly { id: string }[]) => list.map(({ id }) => id);
const movesOf = ({ rounds }: Match) => rounds.flatMap(({ history }) => history).length;

/** Any tile may be led. */
const OPEN_LEAD = matchAt(firstRound(rulesOf({ players: 2, lead: 'free' }), 1));

function move(tab: Tab, choice = 0) {
  const round = liveRound(tab.shown().saved!.match)!;
  tab.session.play(round, legalMoves(round).at(choice)!);
  return tab.saver.flush();
}

async function opened(tab: Tab, match = begun(2)) {
  await tab.put('a', match);
  await tab.session.openMatch('a');
  return tab;
}

describe('saving', () => {
  test('a finished match whose write was refused is written by itself later', async () => {
    const device = newDevice();
    const last = FINISHED.rounds.at(-1)!;
    const tab = await opened(device.openTab(), rewindTo(FINISHED, last.history.length - 1, last.index));
    const allow = refuse('put');
    tab.session.play(liveRound(tab.shown().saved!.match)!, last.history.at(-1)!.move);
    await tab.saver.saveReview('a', { round: 0, choices: 1, cost: 2 });
    expect([tab.told(), idsOf(await tab.library.finishedMatches())]).toEqual([[], ['a']]);
    allow();
    await vi.waitFor(async () => expect(await tab.library.allReviews()).toHaveLength(1), 10_000);
    const { library } = device.openTab();
    expect([idsOf(await library.finishedMatches()), idsOf(await library.allReviews())]).toEqual([['a'], ['a']]);
  });

  test('a retry, a move and a mark at the same moment go through one queue, and all are kept', async () => {
    const tab = await opened(newTab());
    const allow = refuse('put');
    await move(tab);
    allow();
    await Promise.all([tab.retries.tryNow(), move(tab), tab.session.markAssisted()]);
    const { unfinished } = await tab.library.loadLists();
    expect(unfinished.map(({ match, details }) => [movesOf(match), details.assisted])).toEqual([[4, true]]);
    expect(tab.told()).toEqual([]);
  });

  test('the journal alone carries a match from tab to tab, take-backs too, until the database is back', async () => {
    const device = newDevice();
    let tab = await opened(device.openTab());
    const allow = [refuse('get'), refuse('put')];
    for (let visits = 0; visits < 3; visits++) {
      await Promise.all([move(tab), move(tab)]);
      if (visits === 1) tab.session.takeBack();
      const shown = tab.shown().saved!;
      tab = device.openTab();
      await tab.session.openMatch('a');
      expect([toRecord(tab.shown().saved!.match), tab.told()]).toEqual([toRecord(shown.match), []]);
    }
    allow.forEach((each) => each());
    await tab.saver.flush();
    expect(device.localStorage.length).toBe(0);
    expect((await device.openTab().library.loadLists()).unfinished).toMatchObject([
      { match: tab.shown().saved!.match, details: { assisted: true } },
    ]);
  });

  test('the player is told for as long as neither the journal nor the database takes a move', async () => {
    const device = newDevice();
    const tab = await opened(device.openTab());
    refuse('put');
    const full = vi.spyOn(device.localStorage, 'setItem').mockImplementation(() => expect.unreachable());
    await move(tab);
    expect(tab.told()).toEqual(['cannot-save']);
    full.mockRestore();
    await move(tab);
    expect(tab.told()).toEqual([]);
  });

  test.each([
    ['the same way, it is one match', 0, [2], []],
    ['another way, each keeps its moves', -1, [1, 2], ['other-tab']],
  ])('when a tab that missed a move plays %s', async (_, choice, lengths, told) => {
    const device = newDevice();
    const [tab, other] = [await opened(device.openTab({ deaf: true }), OPEN_LEAD), device.openTab()];
    await other.session.openMatch('a');
    await Promise.all([move(other), move(other)]);
    await move(tab, choice);
    await vi.waitFor(() => expect(movesOf(tab.shown().saved!.match)).toBe(2));
    const { unfinished } = await other.library.loadLists();
    expect([unfinished.map(({ match }) => movesOf(match)).sort(), tab.told()]).toEqual([lengths, told]);
  });

  test('a match stops at the limit of rounds, and stays readable', async () => {
    const tab = await opened(newTab(), matchAtRoundLimit());
    tab.session.deal();
    expect((await tab.get('a')).match.rounds).toHaveLength(MAX_ROUNDS);
    expect(await tab.library.loadNext()).toEqual({ next: null, hasUnreadable: false });
  });
});

describe('deleting', () => {
  test('each deletion can be undone for 30 days, in any later visit, with its review', async () => {
    const device = newDevice();
    const tab = device.openTab();
    await Promise.all([tab.put('a', FINISHED), tab.put('b', begun(2))]);
    await tab.saver.saveReview('a', { round: 0, choices: 1, cost: 2 });
    const before = [await tab.library.finishedMatches(), await tab.library.allReviews()];
    await Promise.all(['a', 'a', 'b'].map(tab.library.deleteMatch));
    expect([await tab.library.finishedMatches(), await tab.library.allReviews()]).toEqual([[], []]);

    const { library } = device.openTab();
    const start = Date.now();
    // A clock that is far out, either way, destroys nothing.
    for (const days of [365, 0, -365, 7, 14, 21, 29.9]) {
      vi.setSystemTime(start + days * DAY_MS);
      expect(idsOf((await library.loadLists()).deleted).sort()).toEqual(['a', 'b']);
    }
    await library.bringBack('a');
    expect([await library.finishedMatches(), await library.allReviews()]).toEqual(before);
    vi.setSystemTime(start + 31 * DAY_MS);
    expect((await library.loadLists()).deleted).toEqual([]);
    expect(await library.fetchMatch('b')).toEqual({ ok: false, error: 'missing' });
  });

  test.each([false, true])('another tab that plays on does not bring it back unasked (deaf: %s)', async (deaf) => {
    const device = newDevice();
    const [tab, other] = [await opened(device.openTab({ deaf })), device.openTab()];
    await other.library.deleteMatch('a');
    if (deaf) await move(tab);
    await vi.waitFor(() => expect(tab.shown().trouble).toEqual({ why: 'deleted', key: 'a' }));
    expect(await other.library.loadLists()).toMatchObject({ unfinished: [], deleted: [{ id: 'a' }] });
    await tab.library.bringBack('a');
    await vi.waitFor(() => expect(movesOf(tab.shown().saved!.match)).toBe(deaf ? 3 : 2));
  });
});

describe('whose match it is', () => {
  const open = async (tab: Tab, record: object) => (await tab.importRecord(readRecord(bytesOf(record)), null))!;

  async function counted({ library }: Tab) {
    const { assisted, unassisted } = statisticsOf(await library.finishedMatches(), []);
    return assisted.played + unassisted.played;
  }

  test('one that arrives finished counts in no statistic, until the player says that it is theirs', async () => {
    const tab = newTab();
    const id = await open(tab, toRecord(FINISHED));
    expect([(await tab.get(id)).marks, await counted(tab), tab.told()]).toEqual([{ shared: true }, 0, ['shared']]);
    await tab.library.markShared(id, false);
    expect([await counted(tab), tab.told()]).toEqual([1, []]);
    expect((await tab.get(await open(tab, toRecord(begun(3))))).marks).toEqual({ shared: true, takenOver: true });
    expect((await tab.get(await open(tab, toRecord(begun(0))))).marks).toBeUndefined();
  });

  test.each([FINISHED, begun(3)])('a record that is here unchanged opens that match (%#)', async (match) => {
    const tab = newTab();
    await tab.put('a', match);
    const saved = await tab.get('a');
    expect([await open(tab, toRecord(match, saved.details)), await open(tab, toRecord(match))]).toEqual(['a', 'a']);
    expect(await tab.get('a')).toEqual(saved);
    const earlier = await tab.get(await open(tab, toRecord(begun(2), saved.details)));
    expect([earlier.id === 'a', earlier.details.assisted]).toEqual([false, true]);
  });

  test('deals that were seen make a match assisted, even if storage could not say so at first', async () => {
    const tab = newTab();
    await tab.put('a', begun(3));
    const allow = refuse('getAll');
    const id = await tab.newMatches.addMatch(newMatch(FINISHED.rules), { seed: 'seed of a' });
    await tab.saver.flush();
    allow();
    await tab.retries.tryNow();
    expect([(await tab.get(id)).details.assisted, tab.told()]).toEqual([true, []]);
  });

  test('a match is assisted once another with the same deals has got ahead of it', async () => {
    const tab = newTab();
    const isAssisted = async () => (await tab.get('a')).details.assisted;
    await tab.put('a', begun(3));
    await tab.newMatches.addMatch(begun(0), { seed: 'seed of a' });
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect(await isAssisted()).toBe(false);
    await tab.newMatches.addMatch(rewindTo(FINISHED, 0, 1), { seed: 'seed of a' });
    await vi.waitFor(async () => expect(await isAssisted()).toBe(true));
  });

  test('a match that was shared without its name is still known', async () => {
    const tab = newTab();
    const id = await tab.newMatches.addMatch(begun(3), { names: ['Zoé'] });
    const { details } = await tab.get(id);
    expect(await open(tab, toRecord(begun(3), { ...details, names: details.names.with(0, '') }))).toBe(id);
  });

  test('Continue leads to the match last played in: not to one never dealt, nor to one from the future', async () => {
    const tab = newTab();
    await tab.put('earlier', begun(2), { updatedAt: 1000 });
    await tab.put('last', begun(2), { updatedAt: 2000 });
    await tab.put('future', begun(2), { updatedAt: Date.now() + DAY_MS });
    for (let count = 0; count < 8; count++) await tab.newMatches.addMatch(newMatch(FINISHED.rules), {});
    expect((await tab.library.loadNext()).next?.id).toBe('last');
  });
});
