import type { Page } from '@playwright/test';
import { nextPhase, STILL_PAGE } from './support/play';
import { expect, test } from './support/test';

const BACK = '[data-action="back"]';

/** The game is entered from another page of the same site, which a Back too many would return to. */
async function enter(page: Page, address: string) {
  await page.route('**/elsewhere', (route) => route.fulfill(STILL_PAGE));
  await page.goto('./elsewhere');
  await page.goto(`./${address}`);
}

const screenOf = (page: Page) => new URL(page.url()).hash.slice(1) || '/';

/** Presses Back until Home shows, and returns the screens on the way. */
async function backToHome(page: Page, { reloads = false } = {}) {
  const screens = [];
  while (screenOf(page) !== '/') {
    if (reloads) await page.reload();
    const back = await page.waitForSelector(BACK);
    const before = page.url();
    await back.click();
    await expect(page).not.toHaveURL(before);
    await back.waitForElementState('hidden');
    screens.push(screenOf(page));
  }
  await expect(page.getByRole('button', { name: /^Play/ }).first()).toBeVisible();
  return screens;
}

const openList = (page: Page) => page.locator('a[href="#/puzzles/placement"]').click();

for (const reloads of [false, true]) {
  test(`entered at the puzzles, Back leads from a list to them and Home${reloads ? ', over reloads' : ''}`, async ({
    page,
  }) => {
    await enter(page, '#/puzzles');
    await openList(page);
    await expect(page.getByRole('link', { name: 'Start' })).toBeAttached();
    expect(await backToHome(page, { reloads })).toEqual(['/puzzles', '/']);
  });
}

test('Back ends at Home from every way in', async ({ page }) => {
  const screens = [
    'setup',
    'settings',
    'matches',
    'learn',
    'rules',
    'statistics',
    'fair-play',
    'match/gone',
    'review/gone/1',
  ];
  const puzzles = ['placement', 'best-move'].flatMap((kind) =>
    ['', '/2', '/next', '/none'].map((which) => `#/puzzles/${kind}${which}`),
  );
  const links = ['?puzzle=placement&n=3', '?players=9'];
  const addresses = [...screens.map((screen) => `#/${screen}`), ...puzzles, ...links];
  // `npm run test:long` tries them all.
  for (const address of addresses.filter((_, index) => process.env.LONG || index % 3 === 0)) {
    await enter(page, address);
    await page.waitForSelector(BACK);
    expect((await backToHome(page)).at(-1), address).toBe('/');
  }
});

test('Back leads Home from a match that a link opened', async ({ page }) => {
  await enter(page, '?players=2&pace=instant');
  await nextPhase(page);
  await page.locator(BACK).click();
  await expect(page).toHaveURL(/\/#\/$/);
});

test('two presses before the browser has moved do not leave the game', async ({ page }) => {
  await enter(page, '#/puzzles');
  await openList(page);
  await expect(page.getByRole('link', { name: 'Start' })).toBeAttached();
  await page.locator(BACK).evaluate((back: HTMLElement) => [back.click(), back.click()]);
  await expect(page).toHaveURL(/#\/puzzles$/);
  await page.goForward();
  await expect(page.getByRole('link', { name: 'Start' })).toBeAttached();
  expect(await backToHome(page)).toEqual(['/puzzles', '/']);
});

test('Back skips an entry that shows the same screen, and survives an address typed twice', async ({ page }) => {
  await enter(page, '#/puzzles');
  await page.waitForSelector(BACK);
  await page.evaluate(() => location.assign('#/puzzles'));
  // Both entries end up showing the first unsolved puzzle.
  for (let entry = 0; entry < 2; entry++) {
    await page.goto('./#/puzzles/placement/next');
    await expect(page).toHaveURL(/placement\/(?!next)/);
  }
  await expect(page.locator('.puzzle-placement')).toBeVisible();
  expect(await backToHome(page)).toEqual(['/puzzles', '/']);
});
