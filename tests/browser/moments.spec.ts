import type { Page } from '@playwright/test';
import { toRecord, type Match } from '../../src/engine';
import { BEATS } from '../../src/scene/beats';
import { THEMES } from '../../src/storage/settings';
import { expectAccessible } from './support/audit';
import { clickMove, CONTINUE, expectPhase, linkOf, nextPhase, openMatch, TABLE } from './support/play';
import { crowded, position } from './support/positions';
import { expect, SCREENS, test } from './support/test';

const LINE = { doubles: 'line', draw: 'none' } as const;

/** In each the player's next tile ends the round, or leaves the bot one that does. */
const won = (target = 100) => position(['6-6 6-1 1-0', '5-4 3-2 2-2'], '6-6 pass 6-1 pass', { ...LINE, target });
const lost = (target = 100) => position(['6-1 5-4 2-0', '6-6 2-1 3-0'], '6-6 6-1 1-2', { ...LINE, target });
const BIG = position(['6-6 6-1 1-0', '5-5 5-4 4-4'], '6-6 pass 6-1 pass', LINE);
const TIED = position(['6-6 6-5 4-3', '2-1 1-1 2-0'], '6-6 pass', LINE);
const BLOCKED = position(['6-6 6-0 1-1', '5-4 3-2 2-1'], '6-6 pass', LINE);
const MATCH_WON = won(10);

const outcome = (page: Page) => page.locator('[data-outcome]');

const running = (page: Page) =>
  page.evaluate(() => document.getAnimations().map((each) => (each as CSSAnimation).animationName));

const PLAYING = '[data-playing]';

/** From now on the page's timers stand still, so a beat lasts until the test moves the clock. */
async function stopClockAndEnd(page: Page, match: Match) {
  await page.clock.install();
  await page.goto(`./${linkOf(toRecord(match))}`);
  await nextPhase(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator('[data-fits]').dispatchEvent('click');
}

/** Notes what each animation moves and when it ends, and holds it so that only a skip can end it. */
const holdAnimations = (page: Page) =>
  page.evaluate(() =>
    document.getAnimations().map((animation) => {
      const effect = animation.effect as KeyframeEffect;
      const names = effect.getKeyframes().flatMap(Object.keys);
      const changed = names.filter((name) => !/offset|easing|composite/i.test(name));
      if (effect.target!.closest('.moments-confetti, .moments-pips, .table-toppling .table-laid')) animation.pause();
      const on = effect.target!.parentElement!.className;
      return { on, changed, ends: Number(effect.getComputedTiming().endTime) };
    }),
  );

test('each ending has a look of its own, and none moves at the instant pace', async ({ page }) => {
  const looks = new Set<string>();
  for (const [match, expected] of [
    [won(), 'won'],
    [BIG, 'won'],
    [BLOCKED, 'won'],
    [lost(), 'lost'],
    [TIED, 'shared'],
    [MATCH_WON, 'won'],
  ] as const) {
    await openMatch(page, match);
    await expect(outcome(page)).toHaveCount(0);
    await clickMove(page);
    await expectPhase(page, 'round-over');
    if (match === MATCH_WON) await page.locator(CONTINUE).click();
    await expect(outcome(page)).toHaveAttribute('data-outcome', expected);
    expect(await running(page)).toEqual([]);
    looks.add(await page.locator('.moments-emblem').innerHTML());
  }
  expect(looks.size).toBe(6);
});

test('an ending is short, moves by transforms and opacity alone, and a tap skips it', async ({ page }) => {
  await stopClockAndEnd(page, MATCH_WON);
  await page.clock.runFor(BEATS.landing.passes!.ms + BEATS.turning.passes!.ms + 50);
  for (const part of ['.moments-pips', '.table-toppling']) {
    await expect(page.locator(part)).toBeAttached();
    await page.clock.runFor(50);
    const held = await holdAnimations(page);
    expect(held.map(({ on }) => on)).toContain('moments-confetti');
    expect(new Set(held.flatMap(({ changed }) => changed))).toEqual(new Set(['transform', 'opacity']));
    expect(Math.max(...held.map(({ ends }) => ends))).toBeLessThan(3000);
    await page.mouse.click(5, 100);
    await expect.poll(() => running(page)).toEqual([]);
    await expect(page.locator('.panel')).toHaveCSS('opacity', '1');
    await expect(page.locator(PLAYING)).toHaveCount(0);
    if (part === '.moments-pips') await page.locator(CONTINUE).dispatchEvent('click');
  }
});

test('the top score waits until the pips are counted, and then nothing is left running', async ({ page }) => {
  const teams = { ...LINE, teams: true, scoring: 'winner-takes' } as const;
  const hands = ['6-6 6-1 1-0', '5-4 3-2 2-2', '5-5 5-3 4-4', '4-3 4-2 3-3'];
  await stopClockAndEnd(page, position(hands, '6-6 pass pass pass 6-1 pass pass pass', teams));
  const top = page.locator('.score-button [data-part="points"]').first();
  for (const { passes } of [BEATS.landing, BEATS.turning, BEATS.counting]) {
    await expect(top).toHaveText('0');
    await page.clock.runFor(passes!.ms);
  }
  await expect(top).toHaveText('37');
  await page.clock.resume();
  await expect(page.locator(PLAYING)).toHaveCount(0);
  await expect.poll(() => running(page)).toEqual([]);
});

test('under reduced motion an ending stands still, and a lost match offers the rematch', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`./${linkOf(toRecord(lost(5)))}`);
  await nextPhase(page);
  await clickMove(page);
  await expectPhase(page, 'round-over');
  expect(await running(page)).toEqual([]);
  await page.locator(CONTINUE).click();
  await expect(outcome(page)).toHaveAttribute('data-outcome', 'lost');
  await page.locator('.primary[data-action="rematch"]').click();
  await expectPhase(page, 'rules');
});

test('on a tablet the seats sit round the table, and the sheet and the tracker stay open beside it', async ({
  page,
}) => {
  await page.addInitScript(() => (localStorage['dominoes:settings'] ??= '{"version":1,"tracker":true}'));
  await page.setViewportSize(SCREENS.desk);
  await openMatch(page, crowded({ players: 4, teams: true }, 14));
  await page.getByRole('button', { name: /^Score sheet/ }).click();
  await page.getByRole('button', { name: 'Keep it open' }).click();
  await page.reload();
  for (const viewport of [SCREENS.desk, { width: 768, height: 1024 }]) {
    await page.setViewportSize(viewport);
    const boxOf = async (selector: string) => (await page.locator(selector).boundingBox())!;
    const [table, right, top, left] = await Promise.all(
      [TABLE, ...[1, 2, 3].map((seat) => `[data-seat="${seat}"]`)].map(boxOf),
    );
    expect([
      right!.x >= table!.x + table!.width,
      top!.y + top!.height <= table!.y,
      left!.x + left!.width <= table!.x,
    ]).toEqual([true, true, true]);
    for (const { x, y } of await Promise.all(['.score-sheet-open-sheet', '.tracker'].map(boxOf)))
      expect(x >= table!.x + table!.width || y >= table!.y + table!.height).toBe(true);
  }
  await expectAccessible(page);
});

for (const theme of THEMES.slice(1)) {
  test(`axe-core finds nothing in the ${theme} theme`, async ({ page }) => {
    await page.addInitScript((name) => (localStorage['dominoes:settings'] = `{"version":1,"theme":"${name}"}`), theme);
    await openMatch(page, BLOCKED);
    await expectAccessible(page);
    await clickMove(page);
    await expectPhase(page, 'round-over');
    await expectAccessible(page);
    const more = process.env.LONG
      ? ['/setup', '/calendar', '/ladder', '/puzzles', '/rules', '/matches', '/puzzles/placement/2']
      : [];
    for (const path of ['/', ...more]) {
      await page.goto(`./#${path}`);
      await page.locator('h1:focus').waitFor();
      await expectAccessible(page);
    }
  });
}
