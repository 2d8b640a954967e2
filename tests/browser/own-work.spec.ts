import type { Page } from '@playwright/test';
import { COACH_VERSION } from '../../src/coach/findings';
import { dealFor, rewind, withRound } from '../../src/engine';
import { shortMatch, WITH_MISTAKE } from '../coach/examples';
import { savedOf } from '../support/library';
import { wonMatch } from '../support/won-match';
import {
  CONTINUE,
  HAND,
  nextPhase,
  openMatch,
  openStored,
  playUntil,
  putEntries,
  storedEntries,
  storedItems,
} from './support/play';
import { position } from './support/positions';
import { expect, test } from './support/test';

/** Only the player's own unaided work earns anything, and what it has earned stays. */

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
/** A 6 is open on two tiles, and only the player's 6-3 fits. */
const TWO_SIXES = position(['6-2 1-0 6-3 5-4', '6-6 2-1 6-0 3-3'], '6-6 6-2@6-6 2-1@6-2 1-0@2-1 0-6@1-0', {
  doubles: 'line',
});
const WON = wonMatch();

test('the last move of a friend’s match wins nothing for the player', async ({ page }) => {
  const last = WON.rounds.at(-1)!;
  await openMatch(page, withRound(WON, rewind(last, last.history.length - 1)), { levels: [null, 'expert'] });
  await playUntil(page, ['match-over']);
  await expect.soft(page.getByText('This match was shared')).toHaveCount(1);
  await page.goto('./#/statistics');
  await expect.soft(page.getByText('Nothing to count yet')).toBeVisible();
  await page.goto('./#/ladder');
  await expect(page.locator('[data-action="next-opponent"]')).toContainText('Pico');
});

test('a friend’s finished match names the friend as its winner', async ({ page }) => {
  await openMatch(page, WON, { names: ['Ana'], levels: [null, 'expert'] });
  await expect(page.getByRole('heading', { name: /Ana wins/ })).toBeVisible();
  await expect(page.getByText('This match was shared')).toHaveCount(1);
});

test('a second try shows no deal to come, is named on Home, and counts nothing twice', async ({ page }) => {
  // A new seed is then always the same one, and its second round does not end at once.
  await page.addInitScript(() => {
    let calls = 0;
    crypto.getRandomValues = (bytes) =>
      (bytes as never as Uint8Array).fill(bytes.byteLength === 16 ? 1 : ++calls) as never;
  });
  const saved = savedOf('first', shortMatch(WITH_MISTAKE, { target: 10 }));
  await openStored(page, saved);
  await page.getByRole('link', { name: 'Review' }).click();
  await button(page, 'Try again').first().click();
  await page.waitForURL(/#\/match\/(?!first)/);
  // The same mistake again, so that there is a second round.
  await page.locator(`${HAND} [data-tile="5-4"]`).click();
  await playUntil(page, ['round-over']);
  await page.locator(CONTINUE).click();
  await nextPhase(page);
  const [copy] = (await storedEntries(page)).filter(({ id }) => id !== 'first');
  expect.soft(copy!.record.rounds[1]!.hands).not.toEqual(dealFor(saved.details.seed, 1, saved.match.rules).hands);
  await page.goto('./');
  await expect.soft(button(page, /^Continue/)).toContainText('Second try');
  await button(page, /^Continue/).click();
  await playUntil(page, ['match-over']);
  await page.goto('./#/statistics');
  await expect(page.getByText('Nothing to count yet')).toBeVisible();
});

test('a hint for a tile that fits two equal ends is no help', async ({ page }) => {
  await openMatch(page, TWO_SIXES);
  await page.locator('[data-action="hint"]').click();
  await expect(page.locator('[data-hint]')).toHaveAttribute('data-reason', 'only');
  expect((await storedEntries(page))[0]!.record.assisted).toBe(false);
});

test('a win over a stand-in is not credited to the level that was named', async ({ page }) => {
  await openStored(page, { ...savedOf('won', WON), marks: { standIn: true } });
  await page.goto('./#/statistics');
  await expect(page.getByRole('radio', { name: 'Assisted (1)' })).toBeChecked();
  await expect(page.locator('[data-area="statistics"]')).not.toContainText('Cleo the Cat');
});

test('the day’s deal has no result once a simpler bot has stood in', async ({ page }) => {
  await page.route('**/bot.worker*', (route) => route.fulfill({ contentType: 'text/javascript', body: '(' }));
  await page.goto('./?pace=instant#/daily/2026-12-29');
  await playUntil(page, ['match-over']);
  await expect(page.getByText('a simpler one moved')).toBeVisible();
  const { deals } = await page.evaluate(() => JSON.parse(localStorage.getItem('dominoes:daily')!));
  expect(deals['2026-12-29']).toEqual({ begunAt: expect.any(Number), moves: '', isVoid: true });
});

test('opening a review keeps its match’s share of the player’s level', async ({ page }) => {
  const gauge = { choices: 7, loss: 1, stake: 9 };
  await openStored(page, savedOf('a', shortMatch(WITH_MISTAKE)));
  await putEntries(
    page,
    [{ id: 'a', rounds: [{ round: 0, coach: COACH_VERSION, choices: 0, cost: 0, gauge }] }],
    'reviews',
  );
  await page.getByRole('link', { name: 'Review' }).click();
  await expect.poll(() => storedItems(page, 'reviews')).toMatchObject([{ rounds: [{ cost: 8, gauge }] }]);
});
