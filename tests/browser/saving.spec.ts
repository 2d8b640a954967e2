import type { Page } from '@playwright/test';
import { dealFor, readRecordValue, rulesOf, seededRandom, toRecord } from '../../src/engine';
import { recordOf, recordWithMoves } from '../support/records';
import { download, pick } from './support/files';
import {
  clickMove,
  expectPhase,
  HAND,
  linkOf,
  nextPhase,
  openMatch,
  playUntil,
  putEntries,
  storedEntries,
  TABLE,
  tilesIn,
} from './support/play';
import { FOUR_PLACES } from './support/positions';
import { expect, test } from './support/test';

const movesOf = async (page: Page) =>
  (await storedEntries(page))[0]!.record.rounds.flatMap(({ moves }, round) => moves.map((move) => `${round} ${move}`));

const RELOADS = process.env.LONG ? 50 : 15;

test('reloads at seeded moments lose no move and double none', async ({ page }) => {
  // The page plays by itself as fast as it can, and notes each tile that it has shown.
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const round = document.querySelector('.score-button b')?.textContent?.match(/\d+/)?.[0];
      const laid = [...document.querySelectorAll<HTMLElement>('[data-area="table"] [data-tile]')].map(
        ({ dataset }) => dataset.tile,
      );
      if (round && laid.length > 0) sessionStorage.setItem('shown', JSON.stringify({ round: Number(round) - 1, laid }));
    }).observe(document, { childList: true, subtree: true });
    setInterval(
      () =>
        (
          document.querySelector<HTMLElement>('[data-move], [data-action="continue"]') ??
          document.querySelector<HTMLElement>('[data-fits]')
        )?.click(),
      5,
    );
  });
  await page.goto('./?players=3&seed=50&target=1000&pace=instant');
  await page.waitForURL(/#\/match\//);
  const [address, random] = [page.url(), seededRandom('reloads')];
  let before: string[] = [];
  for (let reload = 0; reload < RELOADS; reload++) {
    await page.locator('[data-phase]').waitFor({ state: 'attached' });
    // A few announcements on, and then a few milliseconds, which often falls in the middle of a write.
    await page.waitForFunction((lines) => document.querySelectorAll('[role="log"] p').length >= lines, random.below(4));
    await page.waitForTimeout(random.below(20));
    // By way of Home, where nothing moves, and what was shown can be compared with what was stored.
    await page.goto('./');
    const [entries, shown] = [
      await storedEntries(page),
      JSON.parse(await page.evaluate(() => sessionStorage.getItem('shown') ?? 'null')),
    ];
    const record = readRecordValue(entries[0]!.record);
    if (!record.ok) throw new Error(record.error.code);
    const { rounds } = record.value.match;
    if (shown)
      expect(rounds[shown.round]!.chain.slice(0, shown.laid.length).map(({ tile }) => tile)).toEqual(shown.laid);
    expect(rounds.map(({ deal }) => deal)).toEqual(
      rounds.map(({ index }) => dealFor('50', index, rulesOf({ players: 3 }))),
    );
    const moves = await movesOf(page);
    expect([entries.length, moves.slice(0, before.length)]).toEqual([1, before]);
    before = moves;
    await page.goto(address);
  }
  expect(before.length).toBeGreaterThan(0.6 * RELOADS);
});

test('two tabs follow each other', async ({ page, context }) => {
  await openMatch(page, FOUR_PLACES);
  const other = await context.newPage();
  await other.goto(page.url());
  await nextPhase(other);
  await clickMove(page);
  await expect.poll(() => tilesIn(other, TABLE)).toEqual(['6-6', '6-2', '2-1']);
  await clickMove(other);
  await expect.poll(() => tilesIn(page, TABLE)).toContain('5-1');
});

test('a tab that missed a move cannot overwrite it', async ({ page, context }) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await openMatch(page, FOUR_PLACES);
  const other = await context.newPage();
  await other.goto(page.url());
  await nextPhase(other);
  await clickMove(page);
  await nextPhase(page);
  const played = await movesOf(page);
  await clickMove(other);
  await expect.poll(() => tilesIn(other, TABLE)).toEqual(['6-6', '6-2', '2-1']);
  expect(await movesOf(page)).toEqual(played);
});

const FAULTS = {
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  blocked: () => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`with storage ${name} the game plays, says so, and offers an export`, async ({ page }) => {
    await page.addInitScript(fault);
    await page.goto('./?players=6&seed=1&pace=instant');
    await playUntil(page, ['round-over']);
    await expect(page.getByText('not letting the game save')).toBeVisible();
    expect(readRecordValue(JSON.parse(String(await download(page, 'Export'))).matches[0].record)).toMatchObject({
      value: { match: { rounds: [{ result: { end: expect.any(String) } }] } },
    });
    await page.getByRole('button', { name: 'Home' }).click();
    await page.getByRole('button', { name: /^Continue/ }).click();
    await expectPhase(page, 'round-over');
  });
}

test('damaged and newer entries are set aside untouched, and the rest opens', async ({ page }) => {
  await openMatch(page, FOUR_PLACES);
  const [good] = await storedEntries(page);
  const bad = [
    { ...good!, id: 'x-damaged', record: recordWithMoves('6-6') },
    { id: 'x-junk' },
    { ...good!, id: 'x-newer', version: 2 },
  ];
  await putEntries(page, bad);
  await page.goto('./#/match/x-newer');
  await expect(page.getByText('saved by a newer release')).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: /cannot be opened/ }).click();
  await expect(page.getByRole('button', { name: 'Download' })).toHaveCount(3);
  expect(JSON.parse(String(await download(page, 'Download')))).toEqual(bad[0]);
  await page.getByRole('link', { name: /House rules/ }).click();
  await expectPhase(page, 'your-turn');
  expect((await storedEntries(page)).slice(1)).toEqual(bad);
});

test('a backup restores into a fresh profile, twice without duplicates, and a bad one changes nothing', async ({
  page,
  browser,
  baseURL,
}) => {
  await openMatch(page, FOUR_PLACES);
  await page.goto(`./${linkOf(recordOf(undefined, { target: 5 }))}`);
  await expectPhase(page, 'match-over');
  await page.goto('./#/settings');
  await page.getByRole('radio', { name: 'Midnight' }).click();
  await page.goto('./#/matches');
  const backup = await download(page, 'Save a backup');

  const fresh = await browser.newPage({ baseURL });
  await fresh.goto('./#/matches');
  await pick(fresh, 'backup', Buffer.from(String(backup).replace('"5-3@5-5"', '"5-3@4-4"')));
  await expect(fresh.getByText(/nothing has changed.*Round 1, move 2: 4-4 is not on the table/)).toBeVisible();
  expect(await storedEntries(fresh)).toEqual([]);
  for (const text of ['2 matches added', '0 matches added, 2 already here']) {
    await pick(fresh, 'backup', backup);
    await expect(fresh.getByText(text)).toBeVisible();
    expect(await storedEntries(fresh)).toEqual(await storedEntries(page));
  }
  await expect(fresh.locator('html')).toHaveAttribute('data-theme', 'blue');
  await expect(fresh.locator('.match-row')).toHaveCount(2);
  await fresh.close();
});

test('a match is exported, deleted, brought back, and imported by picker, drop and link', async ({ page }) => {
  await openMatch(page, FOUR_PLACES);
  await page.goto('./#/matches');
  await page.getByRole('button', { name: /^Export, share or delete/ }).click();
  const [file, link] = [
    await download(page, 'Export as a file'),
    await page.getByRole('textbox', { name: 'Link' }).inputValue(),
  ];
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(page.locator('.match-row')).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.locator('.match-row')).toHaveCount(1);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'mine.json'));
    return transfer;
  }, String(file));
  const ways = [
    () => pick(page, 'match', file),
    () => page.dispatchEvent('main', 'drop', { dataTransfer }),
    () => page.goto(link),
  ];
  for (const open of ways) {
    await open();
    await expect.poll(() => tilesIn(page, HAND)).toEqual(['6-2', '5-1', '4-0']);
    await page.goto('./#/matches');
  }
  // It is here unchanged, so each way opened the same match.
  await expect(page.locator('.match-row')).toHaveCount(1);
});

test('a name from a link stays text', async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>';
  await page.goto(`./?pace=instant${linkOf(toRecord(FOUR_PLACES, { names: [name, name] }))}`);
  await expect(page.locator('.seats-seat-name')).toHaveText([name, `${name} (you)`]);
  await playUntil(page, ['round-over']);
  await expect(page.locator('.side-head bdi')).toHaveText([`${name} (you)`, name]);
  await expect(page.locator('img')).toHaveCount(0);
});
