import type { Page, Route } from '@playwright/test';
import { Linter } from 'eslint';
import { CONTINUE, HAND, nextPhase, openMatch, playUntil } from './support/play';
import { FOUR_PLACES } from './support/positions';
import { expect, test } from './support/test';

/** What browsers do to a page that is not written for it. */

/** As Chrome's translator, it swaps every text node for elements. It lists each write to a node that it took away. */
function translate() {
  const frozen: string[] = [];
  const takenAway = new MutationObserver((changes) => frozen.push(...changes.map(({ target }) => target.textContent!)));
  function swap() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode as Text);
    for (const node of nodes) {
      if (!node.data.trim() || node.parentElement!.closest('font, svg, noscript')) continue;
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      takenAway.observe(node, { characterData: true });
    }
  }
  swap();
  new MutationObserver(swap).observe(document.body, { childList: true, subtree: true });
  return frozen;
}

test('under a page translator the prompt follows the game', async ({ page }) => {
  await openMatch(page, FOUR_PLACES);
  await page.evaluate(translate);
  const prompt = page.locator('.status-prompt');
  await expect(prompt.locator('font')).toHaveText('Your turn');
  for (const tile of ['5-1', '4-0']) {
    await page.locator(`${HAND} [data-tile="${tile}"]`).click();
    await expect(prompt).toHaveText(`The ${tile} has no 6`);
  }
});

test('under a page translator a match freezes no text and does not crash', async ({ page }) => {
  await page.goto('./?preset=all-fives&target=50&seed=3&pace=instant');
  await nextPhase(page);
  const frozen = await page.evaluateHandle(translate);
  await playUntil(page, ['match-over']);
  expect(await frozen.jsonValue()).toEqual([]);
});

async function openRules(page: Page) {
  await openMatch(page, FOUR_PLACES);
  await page.keyboard.press('r');
  return page.getByRole('dialog');
}

test('a drag between a sheet and its backdrop leaves it open, and a press outside closes it', async ({ page }) => {
  const sheet = await openRules(page);
  const heading = (await sheet.getByRole('heading').first().boundingBox())!;
  const [inside, outside] = [[heading.x + 30, heading.y + 10] as const, [2, 2] as const];
  for (const [from, to] of [
    [inside, outside],
    [outside, inside],
  ] as const) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
    expect(await page.locator('dialog[open]').count()).toBe(1);
  }
  await page.mouse.click(...outside);
  await expect(sheet).toBeHidden();
});

test('a move made under a sheet reaches a screen reader', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('dominoes:settings', '{"version":1,"pace":"relaxed"}'));
  await page.goto('./?players=2&seed=1');
  await page.locator(CONTINUE).click();
  await playUntil(page, ['your-turn']);
  await page.locator(`${HAND} [data-fits]`).first().click();
  await page
    .locator('[data-area="table"] [data-move]')
    .first()
    .click({ timeout: 300 })
    .catch(() => undefined);
  await page.keyboard.press('r');
  const heard = page.locator('dialog [aria-live] p');
  await expect(heard.first()).toBeAttached();
  await expect(heard.filter({ hasText: 'Round 1' })).toHaveCount(0);
  // The browser's own tree leaves out what is inert.
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  const names = nodes.filter(({ ignored }) => !ignored).map(({ name }) => name?.value);
  expect(names).toContain(await heard.first().textContent());
});

test('a language that failed to load is fetched when it is chosen again', async ({ page, errors }) => {
  await page.goto('./#/settings');
  const french = page.getByRole('radio', { name: 'Français' });
  await french.waitFor();
  await page.context().setOffline(true);
  for (const attempt of [1, 2]) {
    await french.click();
    await expect(page.getByText('could not be loaded'), `attempt ${attempt}`).toBeVisible();
    await expect.poll(() => errors.length).toBeGreaterThanOrEqual(attempt);
  }
  expect(await page.evaluate(() => localStorage.getItem('dominoes:settings') ?? '')).not.toContain('"fr"');
  await page.context().setOffline(false);
  await french.click();
  await expect(page.getByText('Langue', { exact: true })).toBeVisible();
  expect(errors.splice(0).filter((error) => !error.includes('ERR_INTERNET_DISCONNECTED'))).toEqual([]);
});

test('a start without its language falls back on English, and without that says why nothing shows', async ({
  page,
  errors,
}) => {
  await page.route('**/assets/fr-*', (route) => route.abort());
  await page.goto('./?lang=fr#/settings');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await expect(page.getByText('could not be loaded')).toBeVisible();
  await page.route('**/assets/en-*', (route) => route.abort());
  await page.reload();
  await expect(page.locator('body')).toContainText('Dominoes could not be loaded');
  expect(errors.splice(0).filter((error) => !error.includes('ERR_FAILED'))).toEqual([]);
});

test('a link that comes while the language is still loading is followed', async ({ page }) => {
  const asked = new Promise<Route>((resolve) => void page.route('**/assets/en-*', resolve));
  await page.goto('./', { waitUntil: 'commit' });
  const held = await asked;
  await page.evaluate(() => (location.hash = '#/play'));
  await held.continue();
  await expect(page.locator('[data-phase="rules"]')).toBeVisible();
});

for (const [device, hasTouch, hasVibrate, switches] of [
  ['a computer', false, true, 0],
  ['an iPhone', true, false, 0],
  ['an Android phone', true, true, 1],
] as const) {
  test.describe(() => {
    test.use({ hasTouch });
    test(`${device} has ${switches ? 'a' : 'no'} switch for vibration`, async ({ page }) => {
      if (!hasVibrate) await page.addInitScript('delete Navigator.prototype.vibrate');
      await page.goto('./#/settings');
      await expect(page.getByRole('switch', { name: 'Sound' })).toBeAttached();
      await expect(page.getByRole('switch', { name: 'Vibration' })).toHaveCount(switches);
    });
  });
}

test.describe(() => {
  test.use({ locale: 'es-DO' });
  test('a browser that is too old is told so, in its language and in syntax that it reads', async ({ page }) => {
    await page.addInitScript('delete String.prototype.isWellFormed');
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText('demasiado antiguo');
    await expect(page.getByRole('main')).toHaveCount(0);
    const script = await (await page.request.get('./old-browser.js')).text();
    expect(new Linter().verify(script, { languageOptions: { ecmaVersion: 5, sourceType: 'script' } })).toEqual([]);
  });
});

test('the manifest leaves the orientation to the rotation lock', async ({ page }) => {
  const manifest = await (await page.request.get('./manifest.webmanifest')).json();
  expect(manifest.display).toBe('standalone');
  expect(manifest).not.toHaveProperty('orientation');
});
