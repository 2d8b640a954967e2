import type { Locator, Page } from '@playwright/test';
import { MEBIBYTE, range, RECORD_MEBIBYTES, toRecord } from '../../src/engine';
import { toEntry } from '../../src/storage/entry';
import { begun, FINISHED, savedOf } from '../support/library';
import { expectAccessible, expectNothingClipped } from './support/audit';
import { expectPhase, linkOf, openMatch, putEntries, STILL_PAGE } from './support/play';
import { FOUR_PLACES } from './support/positions';
import { expect, test } from './support/test';

const ROW = '.match-row';

async function showMatches(page: Page, count: number) {
  await page.goto('./#/matches');
  await page.getByText('No matches yet').waitFor();
  await putEntries(
    page,
    range(count).map((index) => toEntry({ ...savedOf(`m${index}`, begun(3)), revision: 1 })),
  );
  await page.reload();
  await expect(page.locator(ROW)).toHaveCount(count);
}

/** Two presses on one spot, the second after the screen has answered the first. */
async function doubleTap(page: Page, control: Locator, answered: Locator) {
  const { x, y, width, height } = (await control.boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2);
  await answered.waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test('while another tab holds an upgrade the screens wait, and then go on by themselves', async ({ page, context }) => {
  await openMatch(page, FOUR_PLACES);
  // A match that is still in the journal opens from there, without waiting for the database.
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith('dominoes:journal:')));
  const addresses = [page.url(), './#/matches', './'];
  await context.route('**/still', (route) => route.fulfill(STILL_PAGE));
  await page.goto('./still');
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('dominoes', 99);
        opening.onupgradeneeded = () => {
          const store = opening.transaction!.objectStore('matches');
          const hold = () => location.hash || (store.count().onsuccess = () => void hold());
          resolve(void hold());
        };
        opening.onsuccess = () => opening.result.close();
      }),
  );
  const tabs: Page[] = [];
  for (const address of addresses) {
    const tab = await context.newPage();
    await tab.goto(address);
    await expect(tab.getByText('Waiting for your saved matches')).toBeVisible();
    tabs.push(tab);
  }
  // Past the time that a write waits for.
  await page.waitForTimeout(2500);
  for (const tab of tabs) await expect(tab.getByText(/No matches yet|deleted/)).toHaveCount(0);
  await page.evaluate(() => (location.hash = 'release'));
  await expectPhase(tabs[0]!, 'your-turn');
  await expect(tabs[1]!.locator(ROW)).toHaveCount(1);
  await expect(tabs[2]!.getByRole('button', { name: /^Continue/ })).toBeVisible();
});

test('with the database unreadable no list is empty and no backup is saved, but a match can be exported', async ({
  page,
}) => {
  await page.addInitScript(() => void Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await openMatch(page, FOUR_PLACES);
  const files: string[] = [];
  page.on('download', (file) => files.push(file.suggestedFilename()));
  await page.goto('./#/statistics');
  await expect(page.getByText('not letting the game read')).toBeVisible();
  await page.goto('./#/matches');
  await expect(page.getByText('so it cannot be shown now')).toBeVisible();
  await expect(page.locator(ROW)).toHaveCount(1);
  await page.locator('[data-action="backup"]').click();
  await page
    .locator('.notices-notice', { hasText: 'No backup was made' })
    .getByRole('button', { name: 'Export' })
    .click();
  await expect.poll(() => files).toEqual([expect.stringMatching(/^dominoes-unsaved-/)]);
});

test('no double tap deletes or opens a match, and every deletion can be undone later', async ({ page }) => {
  await showMatches(page, 7);
  const [dialog, more] = [page.getByRole('dialog'), page.getByRole('button', { name: /^Export, share or delete/ })];
  // One of these rows lies where Delete appears.
  for (const row of range(5)) {
    await more.nth(row).scrollIntoViewIfNeeded();
    await doubleTap(page, more.nth(row), dialog);
    await expect(dialog).toBeVisible();
    await page.keyboard.press('Escape');
  }
  for (const left of [6, 5]) {
    await more.first().click();
    await doubleTap(
      page,
      dialog.getByRole('button', { name: 'Delete' }),
      page.locator('.match-deleted-row').nth(6 - left),
    );
    await expect(page.locator(ROW)).toHaveCount(left);
    await expect(page.getByRole('button', { name: 'Undo' })).toBeVisible();
  }
  await page.reload();
  await expect(page.locator('.match-deleted-row')).toHaveCount(2);
  await expectAccessible(page);
  await expectNothingClipped(page);
  await page
    .getByRole('button', { name: /^Bring back/ })
    .first()
    .click();
  await expect(page.locator(ROW)).toHaveCount(6);
  await page.getByRole('button', { name: 'Empty this list' }).click();
  await page.getByRole('button', { name: 'Delete for good' }).press('Enter');
  await expect(page.locator('.match-deleted-row')).toHaveCount(0);
});

test("a friend's finished match is marked as shared, and counts once the player says that it is theirs", async ({
  page,
}) => {
  await page.goto(`./${linkOf(toRecord(FINISHED))}`);
  await expect(page.getByRole('button', { name: 'It is mine' })).toBeVisible();
  await page.goto('./#/statistics');
  await expect(page.getByText('Nothing to count yet')).toBeVisible();
  await page.goto('./#/matches');
  await expect(page.locator(ROW)).toContainText('Shared');
  await page.getByRole('button', { name: /^Export, share or delete/ }).click();
  await page.getByRole('switch', { name: /is mine/ }).press('Space');
  await expect(page.locator(ROW)).not.toContainText('Shared');
  await page.goto('./#/statistics');
  await expect(page.getByText('Win rate').first()).toBeVisible();
});

test.describe('far to the east', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('a large backup restores with progress shown, and a new one is named by the local date', async ({ page }) => {
    const matches = range(120).map((index) => toEntry(savedOf(`m${index}`, FINISHED)));
    const text = JSON.stringify({ format: 'dominoes-backup', version: 1, matches }).padEnd(
      RECORD_MEBIBYTES * MEBIBYTE + 1,
    );
    await page.clock.setFixedTime(new Date('2027-03-01T20:00:00Z'));
    await page.goto('./#/matches');
    await page.evaluate(() =>
      new MutationObserver(() => {
        if (document.querySelector('progress')?.value) document.body.dataset.progress = 'shown';
      }).observe(document, { subtree: true, attributeFilter: ['value'] }),
    );
    await page
      .locator('input[name="backup"]')
      .setInputFiles({ name: 'large.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    await expect(page.getByText(/120 matches added.*changed here were kept/)).toBeVisible();
    await expect(page.locator('body')).toHaveAttribute('data-progress', 'shown');
    const [file] = await Promise.all([page.waitForEvent('download'), page.locator('[data-action="backup"]').click()]);
    expect(file.suggestedFilename()).toBe('dominoes-backup-2027-03-02.json');
  });
});
