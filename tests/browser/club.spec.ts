import type { Page } from '@playwright/test';
import { optionsOf, PRESET_NAMES, presetRules, readRecordValue, rulesOf, toRecord } from '../../src/engine';
import { es } from '../../src/i18n/es';
import { matchUntil, pays, threeMarksWiped } from '../support/club';
import { randomMatch } from '../support/games';
import { expectNothingClipped, expectSound } from './support/audit';
import { CONTINUE, expectPhase, HAND, linkOf, openMatch, playUntil, storedEntries, TABLE } from './support/play';
import { crowded } from './support/positions';
import { expect, SCREENS, test } from './support/test';

const box = async (page: Page, selector: string) => (await page.locator(selector).boundingBox())!;

test.describe('in Spanish', () => {
  test.use({ locale: 'es' });

  // `npm run test:long` plays every game.
  for (const name of process.env.LONG
    ? PRESET_NAMES
    : (['classic-2v2', 'stars', 'all-fives', 'cuban', 'jamaican'] as const))
    test(`a round of ${name}`, async ({ page }) => {
      await page.goto(`./?preset=${name}&bots=easy&seed=3&pace=instant`);
      // Stars has no card to read.
      if (name !== 'stars') await expect(page.locator('.deal-table h2')).toContainText(es.options.presets[name].name);
      await expectNothingClipped(page);
      await playUntil(page, ['round-over']);
      await expectNothingClipped(page);
      const record = readRecordValue((await storedEntries(page))[0]!.record);
      expect(record).toMatchObject({
        value: { match: { rules: presetRules(name), rounds: [{ result: { winners: expect.any(Array) } }] } },
      });
    });

  test('a bonus, a block and the score sheet can be read by everyone', async ({ page }) => {
    await openMatch(
      page,
      matchUntil('dominican', (round) => round.result?.end === 'blocked' && pays('passAround')(round)),
    );
    await expectSound(page);
    await page.getByRole('button', { name: es.game.sheet.title }).click();
    await expect(page.getByRole('dialog')).toContainText('Pase corrido');
    await expectSound(page);
  });
});

test('the partner sits opposite on every screen, between the opponents and beyond them', async ({ page }) => {
  await openMatch(page, crowded(optionsOf(presetRules('dominican')), 6));
  for (const viewport of [...Object.values(SCREENS), { width: 320, height: 568 }, { width: 768, height: 1024 }]) {
    await page.setViewportSize(viewport);
    const seats = await Promise.all([1, 2, 3].map((seat) => box(page, `[data-seat="${seat}"]`)));
    const [right, partner, left] = seats.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    expect(Math.abs(partner!.x - viewport.width / 2)).toBeLessThan(4);
    expect([left!.x < partner!.x, partner!.x < right!.x, partner!.y < left!.y]).toEqual([true, true, true]);
    expect(partner!.y).toBeLessThan((await box(page, TABLE)).y);
    await expect(page.locator(HAND)).toBeInViewport();
  }
});

test('a wipe is seen, by transforms and opacity, and not at the instant pace', async ({ page }) => {
  const match = threeMarksWiped();
  await page.goto(`./${linkOf(toRecord(match))}`);
  const mark = page.locator('.summary .score-wiped').last();
  const moved = await mark.evaluate((element) => {
    const [animation] = element.getAnimations();
    return Object.keys((animation!.effect as KeyframeEffect).getKeyframes()[0]!);
  });
  const timing = ['offset', 'computedOffset', 'easing', 'composite'];
  expect(moved.filter((key) => !timing.includes(key)).sort()).toEqual(['opacity', 'transform']);
  await openMatch(page, match);
  await expect(mark).toHaveCSS('opacity', '0');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('My table travels by link, and its receiver can play it and keep it', async ({ page }) => {
  await page.goto('./?pace=instant#/setup');
  await page.getByRole('radio', { name: 'Dominican' }).click();
  await page.getByText('House rules', { exact: true }).click();
  await page.getByRole('group', { name: 'Capicúa' }).getByRole('radio', { name: '30' }).click();
  await page.getByRole('button', { name: 'Save as My table' }).click();
  await page.getByRole('button', { name: 'Share My table' }).click();
  const link = await page.locator('dialog input').inputValue();
  await page.evaluate(() => localStorage.clear());

  await page.goto(link.slice(0, -12));
  await expect(page.getByText('It is cut short')).toBeVisible();
  await page.goto(link);
  await expectPhase(page, 'rules');
  await expect(page.locator('.deal')).toContainText('Capicúa, 30');
  await page.getByRole('button', { name: 'Save as My table' }).click();
  await page.goto('./#/setup');
  await page.getByRole('radio').first().click();
  await expect(page.getByRole('group', { name: 'Capicúa', includeHidden: true }).locator(':checked')).toHaveValue('30');
});

test('on small screens Deal lies below the rules, and Rematch is whole', async ({ page }) => {
  for (const viewport of [{ width: 320, height: 568 }, SCREENS.turned]) {
    await page.setViewportSize(viewport);
    await page.goto('./?preset=dominican&chuchazo=100&roundPrizes=true&lang=fr&pace=instant');
    await expect(page.locator(CONTINUE)).toBeInViewport({ ratio: 1 });
    const text = await box(page, '.deal-text');
    expect((await box(page, CONTINUE)).y).toBeGreaterThanOrEqual(text.y + text.height);
  }
  await openMatch(page, randomMatch(rulesOf({ players: 6, target: 25 }), 1));
  await expect(page.locator('.standings .primary')).toBeInViewport({ ratio: 1 });
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('the summary offers the review, and the menu no keys', async ({ page }) => {
    await openMatch(
      page,
      matchUntil('classic', () => true),
    );
    await expect(page.getByRole('link', { name: 'Review' })).toBeInViewport();
    await page.getByRole('button', { name: 'Menu' }).tap();
    await expect(page.getByRole('button', { name: 'Settings' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Keys' })).toHaveCount(0);
  });
});
