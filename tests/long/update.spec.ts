import type { Page } from '@playwright/test';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_RELEASE, LAST_RELEASE, releasedApp } from '../../bench/released';
import { clickMove, expectPhase, HAND, playUntil, storedEntries, TABLE, tilesIn } from '../browser/support/play';
import { APP, expect, SCREENS, serve, test } from '../browser/support/test';

test.use({ serviceWorkers: 'allow', viewport: SCREENS.desk });

const buildOf = (tab: Page) => tab.locator('script[type="module"]').getAttribute('src');
const positionIn = async (tab: Page) => [await tilesIn(tab, TABLE), (await tilesIn(tab, HAND)).sort()];
const documentsOf = (tab: Page) =>
  tab.evaluate(() => ['settings', 'progress'].map((name) => JSON.parse(localStorage.getItem(`dominoes:${name}`)!)));

/** Plays a move in one tab, and expects the other to read it from storage. */
async function expectToFollow(mover: Page, follower: Page) {
  const before = await positionIn(mover);
  await mover.bringToFront();
  await clickMove(mover);
  await expect.poll(() => positionIn(mover)).not.toEqual(before);
  await expect(async () => {
    for (const tab of [mover, follower]) await expectPhase(tab, 'your-turn');
    expect(await positionIn(follower)).toEqual(await positionIn(mover));
  }).toPass({ timeout: 60_000 });
}

test(`a profile and two open tabs of ${FIRST_RELEASE} are updated in mid-match`, async ({ page, context }, {
  outputDir,
}) => {
  const live = join(outputDir, 'live');
  cpSync(releasedApp(FIRST_RELEASE), live, { recursive: true });
  const site = await serve(live);

  // The release itself writes the profile: a setting, a solved puzzle, a finished match and an open one.
  await page.goto(`${site.url}#/settings`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.getByRole('radio', { name: 'Midnight' }).click();
  await page.goto(`${site.url}?puzzle=placement&n=1`);
  for (const position of [1, 3]) await page.getByRole('checkbox', { name: `Position ${position}.` }).click();
  await page.getByRole('button', { name: 'Check' }).click();
  await page.goto(`${site.url}?players=2&target=5&seed=1&pace=instant`);
  await playUntil(page, ['match-over']);
  const finished = { url: page.url(), entries: await storedEntries(page) };
  await page.goto(`${site.url}?players=3&bots=easy,expert&name=Zoé&seed=8&pace=instant`);
  await playUntil(page, ['your-turn']);

  const oldTab = await context.newPage();
  await oldTab.goto(page.url());
  await expectPhase(oldTab, 'your-turn');
  await expectToFollow(page, oldTab);
  const names = await page.locator('[class*="seat-name"]').allTextContents();
  expect(names).toHaveLength(3);
  const before = {
    build: await buildOf(page),
    position: await positionIn(page),
    entries: await storedEntries(page),
    documents: await documentsOf(page),
  };

  rmSync(live, { recursive: true });
  cpSync(APP, live, { recursive: true });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update' }).click()]);
  await expectPhase(page, 'your-turn');
  expect(await buildOf(page)).not.toBe(before.build);
  expect(await positionIn(page)).toEqual(before.position);
  expect(await storedEntries(page)).toEqual(before.entries);
  for (const name of names) await expect(page.getByText(name, { exact: true }).first()).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'blue');

  // Each build plays on, and reads what the other has saved.
  await expectToFollow(page, oldTab);
  await expectToFollow(oldTab, page);
  expect(await oldTab.locator('[class*="seat-name"]').allTextContents()).toEqual(names);

  // The old tab still gets screens that the server no longer has.
  await oldTab.evaluate(() => (location.hash = '#/matches'));
  await expect(oldTab.locator('.match-row')).toHaveCount(2);
  expect(await buildOf(oldTab)).toBe(before.build);
  await oldTab.close();

  await playUntil(page, ['round-over']);
  const table = await tilesIn(page, TABLE);
  await site.stop();
  await page.reload();
  await expectPhase(page, 'round-over');
  expect(await tilesIn(page, TABLE)).toEqual(table);

  await page.goto(finished.url);
  await expectPhase(page, 'match-over');
  await page.goto(`${site.url}?puzzle=placement`);
  await expect(page).toHaveURL(/placement\/2$/);
  expect(await storedEntries(page)).toEqual(expect.arrayContaining(finished.entries));
  expect(await storedEntries(page)).toHaveLength(2);
  expect(await documentsOf(page)).toMatchObject(before.documents);
});

test('an update brings the language that the player has, for a first start that is offline', async ({ page }, {
  outputDir,
}) => {
  const live = join(outputDir, 'live');
  cpSync(releasedApp(LAST_RELEASE), live, { recursive: true });
  const site = await serve(live);
  await page.goto(`${site.url}?lang=fr#/settings`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  const before = await buildOf(page);

  rmSync(live, { recursive: true });
  cpSync(APP, live, { recursive: true });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const update = page.getByRole('button', { name: 'Mettre à jour' });
  await update.waitFor();
  await site.stop();
  await update.click();
  await expect(page.getByRole('radio', { name: 'Русский' })).toBeVisible();
  await expect(page.getByText('Langue', { exact: true })).toBeVisible();
  expect(await buildOf(page)).not.toBe(before);
});
