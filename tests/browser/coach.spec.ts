import type { Page } from '@playwright/test';
import { createHash } from 'node:crypto';
import { dealFor, rulesOf, sum } from '../../src/engine';
import { OPENING, shortMatch, WITH_MISTAKE } from '../coach/examples';
import { randomMatch } from '../support/games';
import { expectNothingClipped, expectSound } from './support/audit';
import { expectPhase, HAND, nextPhase, openMatch, playUntil, storedEntries, TABLE, tilesIn } from './support/play';
import { expect, SCREENS, test } from './support/test';

test.use({ viewport: SCREENS.phone });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const openCoach = (page: Page) => button(page, 'Coach').click();
const unfold = (page: Page, title: string) => page.locator('summary', { hasText: title }).click();
const marks = async (page: Page) => (await storedEntries(page)).map(({ record }) => Boolean(record.assisted)).sort();

/** Runs in the page: those of the elements that share room with a tile in play or with the open numbers. */
function overlaps(selectors: string[]) {
  const others = [...document.querySelectorAll('[data-area] [data-tile], .status-open-numbers')];
  return selectors.filter((selector) => {
    const a = document.querySelector(selector)!.getBoundingClientRect();
    return others
      .map((other) => other.getBoundingClientRect())
      .some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
  });
}

test('one press lights the best move and gives its reason, and neither it nor the tracker is covered', async ({
  page,
}) => {
  await openMatch(page, shortMatch(OPENING));
  await openCoach(page);
  await expect(button(page, 'Tracker')).toBeVisible();
  await expectSound(page);
  await button(page, 'Tracker').click();
  await expect(page.locator('.tracker')).toBeVisible();
  expect(await marks(page)).toEqual([false]);

  await page.locator('[data-action="hint"]').click();
  const hint = page.locator('[data-hint="6-4@6-6"][data-reason="shutsOut"]');
  await expect(hint).toHaveText('Play the 6-4. Cat has no fours or fives, and it leaves nothing else open.');
  await expect(page.locator(`${TABLE} [data-lit]`)).toHaveAttribute('data-move', /^6-4@6-6/);
  expect(await marks(page)).toEqual([true]);

  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(overlaps, ['[data-hint] > span', '.tracker'])).toEqual([]);
  }
});

test('a review finds the mistake, shows the better move, and lets it be tried again', async ({ page }) => {
  await openMatch(page, shortMatch(WITH_MISTAKE));
  await openCoach(page);
  await page.getByRole('link', { name: 'Review this round' }).click();
  await expect(page.getByRole('heading', { name: 'Luck and skill' })).toBeVisible();

  await expectSound(page);

  await button(page, 'Step through the round').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.keyboard.press('Shift+ArrowRight');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /Mistake.*8\.0 points.*the 6-4 on the 6-6/);
  expect(await tilesIn(page, TABLE)).toEqual(['6-6', '6-5', '5-4']);
  await expect(button(page, 'Try again')).toBeInViewport({ ratio: 0.9 });
  await unfold(page, 'The graph as a table');
  await expect(page.getByRole('row').last()).toContainText('+1.0');
  await expectSound(page);

  await button(page, 'Show better').click();
  expect(await tilesIn(page, TABLE)).toEqual(['6-6', '6-5', '6-4']);
  await button(page, 'Try again').click();
  await expectPhase(page, 'your-turn');
  expect((await tilesIn(page, HAND)).sort()).toEqual(['5-4', '6-4']);
  expect(await marks(page)).toEqual([false, true]);

  await expect(page.getByRole('log')).toContainText('Your turn. Open: 6 and 5.');
  await button(page, 'Back to the review').click();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /Mistake/);
});

test('the fingerprint shown before the deal checks out, and seats can be swapped', async ({ page }) => {
  await page.goto('./?players=2&handSize=3&seed=olive&pace=instant');
  await nextPhase(page);
  await openCoach(page);
  await page.getByRole('link', { name: 'Fair play' }).click();
  const promised = await page.locator('[data-part="seal"] code').innerText();
  await page.goBack();
  await playUntil(page, ['round-over']);

  await openCoach(page);
  await page.getByRole('link', { name: 'Fair play' }).click();
  await page.getByText('Check the deal', { exact: true }).click();
  const sealed = await page.locator('.coach-sealed').innerText();
  expect(createHash('sha256').update(sealed).digest('hex').slice(0, 16)).toBe(promised.replaceAll(' ', ''));
  await page.goBack();
  await openCoach(page);
  for (const title of ['Challenge a friend', 'Swap seats']) await unfold(page, title);
  const link = new URL(await page.locator('dialog input').inputValue());
  expect(Object.fromEntries(link.searchParams)).toMatchObject({ players: '2', handSize: '3', seed: 'olive' });
  expect(link.hash).toBe('');
  await expectSound(page);

  await page.getByRole('button', { name: /^Take the tiles of / }).click();
  await expectPhase(page, 'your-turn');
  const bots = dealFor('olive', 0, { players: 2, handSize: 3 }).hands[1]!;
  expect((await tilesIn(page, HAND)).sort()).toEqual(bots.toSorted());
  expect(await marks(page)).toEqual([false, true]);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('offline, an imported match is reviewed in parts that add up, and stepped through', async ({
    page,
    context,
  }) => {
    const match = randomMatch(rulesOf({ players: 3, handSize: 4, target: 40 }), 2);
    expect(match.rounds.length).toBeGreaterThan(1);
    await openMatch(page, match);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await context.setOffline(true);

    await openCoach(page);
    await page.getByRole('link', { name: 'Review the match' }).click();
    await expect(page.getByRole('heading', { name: 'Luck and skill' })).toBeVisible({ timeout: 60_000 });
    const tenths = (await page.locator('dd b').allTextContents()).map((text) => Math.round(10 * Number(text)));
    const edges = match.rounds.map(({ points: [own, second, third] }) => 5 * (second! + third!) - 10 * own!);
    expect([sum(tenths.slice(0, -1)), tenths.at(-1)]).toEqual([sum(edges), sum(edges)]);
    await expectSound(page);

    await unfold(page, 'Rounds');
    await page.getByRole('link', { name: /^Round 2/ }).click();
    await button(page, 'Step through the round').click();
    await button(page, 'Next move').click();
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('slider')).toHaveValue('2');
    await page.getByRole('slider').press('Home');
    await expect(page.getByRole('img', { name: 'Cat: 4 tiles' })).toBeVisible();
    await button(page, 'Show all hands').click();
    await expect(page.getByRole('img', { name: /^Cat: \d-\d/ })).toBeVisible();
    await page.getByRole('slider').press('End');
    expect(await tilesIn(page, TABLE)).toHaveLength(match.rounds[1]!.chain.length);
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await expectNothingClipped(page);

    await page.goto('./#/fair-play');
    await expect(page.getByRole('heading', { name: 'What a bot never sees' })).toBeVisible();
    await expectSound(page);
  });
});

test('when its worker dies the coach says so, and starts a new one when asked again', async ({ page }) => {
  await page.route('**/coach.worker*', (route) => route.fulfill({ contentType: 'text/javascript', body: '(' }), {
    times: 1,
  });
  await openMatch(page, shortMatch(OPENING));
  await button(page, 'Hint').click();
  await expect(page.getByRole('main').getByText('The coach has stopped thinking.')).toBeVisible();
  await button(page, 'Hint').click();
  await expect(page.locator(`${TABLE} [data-lit]`)).toBeVisible();
});

test('finished matches are reviewed without being asked, and give the player a level', async ({ page }) => {
  await openMatch(page, randomMatch(rulesOf({ players: 2, target: 300 }), 1));
  await button(page, 'It is mine').click();
  await page.evaluate(() => (location.hash = '#/statistics'));
  await expect(page.getByRole('heading', { name: /^You play like \w+ the / })).toBeVisible({ timeout: 150_000 });
  await expectSound(page);
});
