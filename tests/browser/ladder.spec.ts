import type { Page, Route } from '@playwright/test';
import { rewind, withRound } from '../../src/engine';
import { savedOf } from '../support/library';
import { wonMatch } from '../support/won-match';
import { expectPhase, openMatch, openStored, playUntil } from './support/play';
import { position } from './support/positions';
import { expect, test } from './support/test';

const NEXT = '[data-action="next-opponent"]';
const WEIGHTS = '**/*.bin';

test('beating a rung marks it and offers the next, after a reload too', async ({ page }) => {
  const won = wonMatch();
  const last = won.rounds.at(-1)!;
  const saved = savedOf('won', withRound(won, rewind(last, last.history.length - 1)));
  await openStored(page, { ...saved, details: { ...saved.details, names: ['', 'Bruno'], levels: [null, 'rung-3'] } });
  await expect(page.getByRole('img', { name: /^Bruno: / })).toHaveAttribute('title', 'Always plays its heaviest tile.');
  await playUntil(page, ['match-over']);
  await expect(page.getByText('You have beaten Bruno the Pig! A full match: that is a crown.')).toBeVisible();
  await page.reload();
  await expect(page.locator(NEXT)).toHaveText('Next: Momo the Hamster');

  await page.goto('./#/ladder');
  await page.reload();
  await expect(page.getByRole('button', { name: /Crown$/ })).toHaveAttribute('data-level', 'rung-3');
  await page.locator(NEXT).click();
  await expect(page.getByRole('heading')).toContainText(['Momo the Hamster', 'Classic · Bout · Stay under 25']);
  await expect(page.getByText('Fewest points win')).toBeHidden();
  await page.locator('[data-action="full-match"]').click();
  await expect(page.getByRole('heading', { name: 'Classic · Stay under 100' })).toBeVisible();
});

/** The bot is on turn, with a choice. */
const openAgainstMaster = (page: Page) =>
  openMatch(page, position(['6-6 1-0 2-0', '6-5 6-4 3-3'], '6-6'), { levels: [null, 'master'] });

test('master waits for its weights, says so, and keeps no wrong file', async ({ page }) => {
  await page.route(WEIGHTS, (route) => route.fulfill({ contentType: 'text/html', body: 'Please log in' }));
  // A browser remembers a script that failed to load, so trying again must need none.
  await page.route('**/master-client*', (route) => route.fulfill({ contentType: 'text/javascript', body: '(' }));
  const opened = openAgainstMaster(page);
  await expect(page.getByText('The Lion cannot play until')).toBeVisible();
  await expectPhase(page, 'waiting');

  await page.unrouteAll();
  const request = new Promise<Route>((resolve) => void page.route(WEIGHTS, resolve));
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('progressbar', { name: /^Fetching/ })).toBeVisible();
  await (await request).continue();
  expect(await opened).toBe('your-turn');
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('master is no part of the offline copy, is fetched on install, and then plays offline', async ({
    page,
    context,
  }) => {
    const keptWeights = () =>
      page.evaluate(async () => {
        const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return kept.flat().filter(({ url }) => url.endsWith('.bin')).length;
      });
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await keptWeights()).toBe(0);
    await page.evaluate(() => window.dispatchEvent(new Event('appinstalled')));
    await expect.poll(keptWeights).toBe(1);

    await context.setOffline(true);
    expect(await openAgainstMaster(page)).toBe('your-turn');
  });
});
