import type { Page } from '@playwright/test';
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MEBIBYTE, range } from '../../src/engine';
import { toEntry } from '../../src/storage/entry';
import { begun, savedOf } from '../support/library';
import { wonMatch } from '../support/won-match';
import { expectSound } from './support/audit';
import { backupOf, download, pick } from './support/files';
import {
  clickMove,
  expectPhase,
  HAND,
  nextPhase,
  openMatch,
  openStored,
  playUntil,
  storedEntries,
  TABLE,
  tilesIn,
} from './support/play';
import { FOUR_PLACES } from './support/positions';
import { expect, test } from './support/test';

/** What a player has done stays, whatever the browser, the clock or another tab does. */

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const shownTiles = (page: Page) => Promise.all([tilesIn(page, TABLE), tilesIn(page, HAND)]);
const stored = (page: Page, name: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)!), `dominoes:${name}`);

/** As Safari does: every call fails for as long as the page lives. */
function loseDatabase() {
  IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
    throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
  };
}

function fillLocalStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
}

async function solveFirstPuzzle(page: Page) {
  await page.evaluate(() => (location.hash = '#/puzzles/placement/1'));
  for (const position of [1, 3]) await page.getByRole('checkbox', { name: `Position ${position}.` }).click();
  await button(page, 'Check').click();
  await expect(page.getByRole('heading', { name: /Well done/ })).toBeVisible();
}

async function deleteFirstMatch(page: Page) {
  await page.goto('./#/matches');
  await button(page, /^Export, share or delete/).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).press('Enter');
  await expect(button(page, 'Undo')).toBeVisible();
}

test('with the database lost from the fifth move on, a reload resumes at the last move shown', async ({
  page,
  context,
}) => {
  async function playTwoTurns() {
    for (let turns = 0; turns < 2; turns++) await clickMove(page).then(() => nextPhase(page));
    return shownTiles(page);
  }
  await page.goto('./?players=2&seed=8&pace=instant');
  await playUntil(page, ['your-turn']);
  await playTwoTurns();
  await storedEntries(page);
  await page.evaluate(loseDatabase);
  let shown = await playTwoTurns();

  // The database may stay lost in the next page too.
  await page.addInitScript(loseDatabase);
  await page.reload();
  await expect.poll(() => shownTiles(page)).toEqual(shown);
  shown = await playTwoTurns();
  const address = page.url();
  await page.close();

  const next = await context.newPage();
  await next.goto(address);
  await expect.poll(() => shownTiles(next)).toEqual(shown);
  const entries = await storedEntries(next);
  expect(entries.map(({ record }) => record.rounds[0]!.moves.filter((move) => /\d/.test(move)).length)).toEqual([
    shown[0].length,
  ]);
});

test('where nothing can be written that stays on the screen, and one file holds all that is unsaved', async ({
  page,
  errors,
}) => {
  await page.addInitScript(loseDatabase);
  await page.addInitScript(fillLocalStorage);
  await page.route('**/SettingsScreen-*.js', (route) => route.abort());
  await openMatch(page, FOUR_PLACES);
  await clickMove(page);
  await page.evaluate(() => (location.hash = '#/play'));
  await expectPhase(page, 'rules');
  await solveFirstPuzzle(page);
  const notices = page.getByRole('complementary', { name: 'Messages' });
  await expect(notices).toContainText('not letting the game save');
  await expect(notices.getByRole('button')).toHaveText(['Export']);

  await page.evaluate(() => (location.hash = '#/settings'));
  await expect(page.getByRole('alert')).toContainText('Some of your play is not saved');
  await expectSound(page);
  const file = await download(page, 'Export');
  errors.length = 0;

  const other = await page.context().newPage();
  await other.goto('./#/matches');
  await pick(other, 'backup', file);
  await expect(other.getByText('2 matches added')).toBeVisible();
  expect((await stored(other, 'progress')).placement.solved).toEqual(['1']);
  expect((await storedEntries(other)).flatMap(({ record }) => record.rounds[0]?.moves ?? []).length).toBeGreaterThan(1);
});

test('the crash screen says that no move is lost, and both its ways lead on', async ({ page, errors }) => {
  await page.route('**/SettingsScreen-*.js', (route) => route.abort());
  await openMatch(page, FOUR_PLACES);
  await page.evaluate(loseDatabase);
  await clickMove(page);
  await nextPhase(page);
  const shown = await shownTiles(page);
  await page.goto('./#/settings');
  await page.getByRole('alert').getByRole('button', { name: 'Home' }).click();
  await expect(button(page, /^Continue/)).toBeVisible();
  await page.goto('./#/settings');
  const said = await page.getByRole('alert').textContent();
  await page.unroute('**/SettingsScreen-*.js');
  await button(page, 'Try again').click();
  await expect(page.getByRole('radio', { name: 'Midnight' })).toBeVisible();
  await page.goto('./#/');
  await button(page, /^Continue/).click();
  await expect.poll(() => shownTiles(page)).toEqual(shown);
  expect(said).toContain('No move has been lost');
  errors.length = 0;
});

test('a page that has missed what another tab stored adds to it', async ({ page }) => {
  await page.goto('./?pace=instant#/daily');
  await nextPhase(page);
  // A page hears of no write of its own, just as it hears of none while it is in the back/forward cache.
  await page.evaluate(() => {
    localStorage.setItem('dominoes:progress', '{"placement":{"solved":["2"]}}');
    localStorage.setItem('dominoes:daily', '{"deals":{"2026-01-01":{"begunAt":1,"moves":"","edge":3}}}');
    localStorage.setItem('dominoes:settings', '{"theme":"blue"}');
  });
  await clickMove(page);
  await solveFirstPuzzle(page);
  expect((await stored(page, 'progress')).placement.solved).toEqual(['2', '1']);
  expect(Object.keys((await stored(page, 'daily')).deals)).toEqual(['2026-01-01', expect.any(String)]);
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'blue');
});

test.describe('asking the browser to keep its storage', () => {
  const timesAsked = (page: Page) => page.evaluate(() => Number(sessionStorage.asked ?? 0));
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      navigator.storage.persisted = async () => Boolean(sessionStorage.granted);
      navigator.storage.persist = async () => {
        sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
        return Boolean(sessionStorage.granted);
      };
    }),
  );

  test('goes on until it is granted, and until then Home offers a backup after a finished match', async ({ page }) => {
    await page.goto('./');
    await solveFirstPuzzle(page);
    expect(await timesAsked(page)).toBe(1);
    await openStored(page, savedOf('won', wonMatch()));
    await page.goto('./');
    await expect(page.getByText('This browser may clear your matches')).toBeVisible();
    await expectSound(page);

    const asked = await timesAsked(page);
    await page.evaluate(() => (sessionStorage.granted = true));
    await button(page, /^Play/).click();
    await expect.poll(() => timesAsked(page)).toBe(asked + 1);
    await playUntil(page, ['your-turn']);
    await button(page, 'Home').click();
    await expect(button(page, /^Continue/)).toBeVisible();
    await expect(page.getByText('This browser may clear your matches')).toBeHidden();
    expect(await timesAsked(page)).toBe(asked + 1);
  });

  test.describe(() => {
    test.use({ userAgent: 'Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0' });
    test('is done once in Firefox, which puts the question to the player', async ({ page }) => {
      await openMatch(page, FOUR_PLACES);
      await expect.poll(() => timesAsked(page)).toBe(1);
      await page.reload();
      await solveFirstPuzzle(page);
      expect(await timesAsked(page)).toBe(1);
    });
  });
});

test.describe('installed on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1' });
  test('the game begins by offering to take a backup in', async ({ page }) => {
    await page.addInitScript(() => {
      const real = matchMedia;
      window.matchMedia = (query) => real(query.includes('standalone') ? 'all' : query);
    });
    await page.goto('./');
    await expect(button(page, 'Restore a backup')).toBeInViewport();
    await expectSound(page);
    await pick(page, 'backup', backupOf({ matches: [toEntry(savedOf('a', begun(3)))] }));
    await expect(button(page, /^Continue/)).toBeVisible();
  });
});

test('a backup goes through the share sheet, and is downloaded where that is closed or refuses', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      if (sessionStorage.refusal) throw new DOMException('No', sessionStorage.refusal);
      document.body.dataset.shared = data!.files!.map(({ name }) => name).join();
    };
  });
  await page.goto('./#/matches');
  await button(page, 'Save a backup').click();
  await expect(page.locator('body')).toHaveAttribute('data-shared', /^dominoes-backup-[\d-]+\.json$/);

  await page.evaluate(() => (sessionStorage.refusal = 'AbortError'));
  await button(page, 'Save a backup').click();
  await expect(page.getByText('The file was not saved')).toBeVisible();
  expect(String(await download(page, 'Download'))).toContain('dominoes-backup');

  // The press is too long ago for the sheet to open, so the game waits for another.
  await page.evaluate(() => Object.defineProperty(navigator, 'userActivation', { value: { isActive: false } }));
  await page.evaluate(() => (sessionStorage.refusal = 'NotAllowedError'));
  await button(page, 'Save a backup').click();
  await expect(page.getByText('Your file is ready')).toBeVisible();
  expect(String(await download(page, /^Save$/))).toContain('dominoes-backup');
});

test('a backup of more than 400 MiB is restored', async ({ page }, { outputDir }) => {
  const matches = ['a', 'b'].map((id) => toEntry(savedOf(id, begun(3))));
  const file = join(outputDir, 'large.json');
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(file, backupOf({ matches }).subarray(0, -1));
  range(401).forEach(() => appendFileSync(file, Buffer.alloc(MEBIBYTE, ' ')));
  appendFileSync(file, ',"settings":{"theme":"blue"}}');
  await page.goto('./#/matches');
  await page.locator('input[name="backup"]').setInputFiles(file);
  await expect(page.getByText('2 matches added'))
    .toBeVisible({ timeout: 40_000 })
    .finally(() => rmSync(file));
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'blue');
});

test('progress that was set aside is in a backup, and deleting it can be undone later', async ({ page }) => {
  await page.goto('./#/matches');
  await page.evaluate(() => localStorage.setItem('dominoes:progress', '{"learned":["heavy-1"'));
  await page.reload();
  expect.soft(String(await download(page, 'Save a backup'))).toContain('heavy-1');
  await page.getByRole('button', { name: 'Delete', exact: true }).press('Enter');
  await expect(button(page, 'Undo')).toBeVisible();
  await page.reload();
  await button(page, /^Bring back/).click();
  expect(String(await download(page, 'Download'))).toBe('{"learned":["heavy-1"');
});

test('a won match keeps its mark on the ladder when it is deleted for good', async ({ page }) => {
  await openStored(page, savedOf('won', wonMatch()));
  await deleteFirstMatch(page);
  await button(page, 'Empty this list').click();
  await button(page, 'Delete for good').press('Enter');
  await expect(page.getByText('No matches yet')).toBeVisible();
  await page.goto('./#/ladder');
  await expect(button(page, /Crown$/)).toHaveAttribute('data-level', 'medium');
});

test('a clock that is a year out once empties nothing', async ({ page }) => {
  await openMatch(page, FOUR_PLACES);
  await deleteFirstMatch(page);
  for (const days of [365, 0]) {
    await page.clock.setFixedTime(Date.now() + days * 86_400_000);
    await page.reload();
    await expect(button(page, /^Bring back/)).toBeVisible();
  }
});

test('a backup’s My table is kept beside the device’s own, and forgetting one can be undone', async ({ page }) => {
  const [ours, theirs] = [
    { players: 3, target: 77 },
    { players: 4, target: 88 },
  ];
  await page.goto('./#/matches');
  for (const myTable of [ours, theirs]) {
    await pick(page, 'backup', backupOf({ settings: { myTable } }));
    await expect.poll(async () => JSON.stringify(await stored(page, 'settings'))).toContain(JSON.stringify(myTable));
  }
  await page.goto('./#/setup');
  await button(page, /^Make it My table.*88/).click();
  expect(await stored(page, 'settings')).toMatchObject({ myTable: theirs, spareTables: [ours] });
  await page.getByRole('radio', { name: /^My table/ }).click();
  await button(page, 'Forget My table').click();
  await expectSound(page);
  await button(page, 'Forgotten. Undo').click();
  expect((await stored(page, 'settings')).myTable).toEqual(theirs);
});

test('a name is in a link or a file only if the player puts it in', async ({ page }) => {
  await openMatch(page, FOUR_PLACES, { names: ['Zoé', 'Cat'] });
  await page.goto('./#/matches');
  await button(page, /^Export, share or delete/).click();
  const link = async () =>
    Buffer.from((await page.getByRole('textbox', { name: 'Link' }).inputValue()).split('#match=')[1]!, 'base64url');
  const named = async () =>
    [await download(page, 'Export as a file'), await link()].map((bytes) => bytes.includes('Zoé'));
  expect(await named()).toEqual([false, false]);
  await page.getByRole('switch', { name: 'Include the name “Zoé”' }).press('Space');
  expect(await named()).toEqual([true, true]);
});

test('a link goes to the share sheet as an address, also after a line of text', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => void (document.body.dataset.url = data!.url);
  });
  await page.goto('./?pace=instant#/matches');
  await page.locator('input[name="backup"]').setInputFiles('tests/fixtures/backup-d190c67.json');
  await page.getByText('5 matches added').waitFor();
  await page.clock.setFixedTime('2026-12-31');
  await page.goto('./#/daily/2026-12-29');
  await button(page, 'Share').click();
  await button(page, 'Send the link').press('Enter');
  await expect(page.locator('body')).toHaveAttribute('data-url', /^http.*#\/daily\/2026-12-29$/);
});
