import type { Page } from '@playwright/test';
import { presetRules, rulesOf } from '../../src/engine';
import { LANGUAGES, type Messages } from '../../src/i18n';
import { en } from '../../src/i18n/en';
import { shortMatch, WITH_MISTAKE } from '../coach/examples';
import { firstRound, randomMatch, randomPositions } from '../support/games';
import { textsOf } from '../support/messages';
import { expectSound } from './support/audit';
import {
  clickMove,
  CONTINUE,
  expectPhase,
  HAND,
  nextPhase,
  openMatch,
  playUntil,
  TABLE,
  tilesIn,
} from './support/play';
import { crowded, FOUR_PLACES, matchAt, TWO_GAMES } from './support/positions';
import { expect, test } from './support/test';

/** Every screen in every language, on a phone. */

const ENGLISH_WORDS = /\b(the|and|you|your|with|this|tiles?|round|match|puzzle|wins?|of|is|to)\b/i;

const ONE_OF_EACH_KIND = [2, 4, 6];

const shownTexts = (page: Page) =>
  page.evaluate(() => {
    const texts = [document.title];
    for (const element of document.querySelectorAll('body :not(noscript, code)')) {
      for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data.trim());
      for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder'])
        texts.push(element.getAttribute(name) ?? '');
    }
    return texts;
  });

function tourOf(page: Page, code: string, t: Messages) {
  const own = new Set(textsOf(t).values());
  const english = new Set([...textsOf(en).values()].filter((text) => !own.has(text)));

  async function check(landmark: string) {
    await expect(page.locator(landmark).first()).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', code);
    await expectSound(page);
    if (code === 'en') return;
    expect((await shownTexts(page)).filter((text) => english.has(text) || ENGLISH_WORDS.test(text))).toEqual([]);
  }
  const press = (name: string) => page.getByRole('button', { name }).first().click();
  const unfoldAll = () =>
    page.locator('details').evaluateAll((all) => all.forEach((each) => each.setAttribute('open', '')));
  return {
    check,
    press,
    async visit(path: string, landmark: string) {
      await page.goto(`./#${path}`);
      await page.locator(landmark).first().waitFor();
      await unfoldAll();
      await check(landmark);
    },
    async sheet(...names: string[]) {
      for (const name of names) await press(name);
      await page.locator('dialog[open]').waitFor();
      await unfoldAll();
      await check('dialog');
      await page.keyboard.press('Escape');
    },
  };
}

/** The other languages would double the suite's time, so they are left to `npm run test:long`. */
const TOURED = [...LANGUAGES].filter(([code]) => process.env.LONG || ['en', 'ar'].includes(code));

for (const [code, { load, name }] of TOURED) {
  test.describe(name, () => {
    test.use({ locale: code });
    let t: Messages;
    test.beforeEach(async ({ page }) => {
      t = { ...en, ...(await load()) };
      await page.goto('./?pace=instant');
    });

    test('the menus and pages', async ({ page }) => {
      const { check, visit, press } = tourOf(page, code, t);
      await check('.home');
      await page.goto('./?players=9');
      await page.getByRole('radio', { name: t.options.presets.partners.name, exact: true }).click();
      await visit('/setup', '.setup');
      await visit('/settings', '.settings-samples');
      await visit('/calendar', '.calendar-day');
      await visit('/stars', '[data-animal]');
      await visit('/rules', 'table');
      await visit('/fair-play', 'ol');
      await visit('/statistics', `text=${t.statistics.empty.title}`);
      await visit('/match/none', `text=${t.game.trouble.missing}`);
      await visit('/learn', '.guide-welcome');
      await press(t.guide.begin);
      await nextPhase(page);
      await check('.guide');
      await playUntil(page, ['round-over']);
      await check('.summary');
    });

    test('the table and its sheets', async ({ page }) => {
      const { check, sheet } = tourOf(page, code, t);
      await page.goto('./?players=4&teams=true&doubles=spinner&scoring=fives&playAgain=true&seed=1');
      await check('.deal');
      await openMatch(page, crowded({ players: 6, openHands: true }, 12));
      await check(HAND);
      await openMatch(page, crowded({ players: 4 }, 10));
      await sheet(t.game.coach);
      await sheet(t.game.rulesInForce);
      await sheet(t.game.sheet.title);
      await sheet(t.game.menu);
      for (const item of [t.game.log.title, t.app.screens.settings, t.matches.shareTitle, t.game.keys.title])
        await sheet(t.game.menu, item);
      await openMatch(page, TWO_GAMES);
      await page.locator('[data-fits]').click();
      await check('.table-place');
      for (const rules of [presetRules('classic', 6), rulesOf({ ...presetRules('all-fives', 4), teams: true })]) {
        await openMatch(page, matchAt(randomPositions(firstRound(rules, 1), 1).at(-1)!));
        await check(CONTINUE);
      }
      await sheet(t.game.coach);
    });

    test('results, reviews and lists', async ({ page }) => {
      const { check, visit, press, sheet } = tourOf(page, code, t);
      await openMatch(page, randomMatch(rulesOf({ players: 5, target: 25 }), 1));
      await check('.standings');
      await page.getByRole('link', { name: t.game.review }).click();
      await page.getByRole('heading', { name: t.coach.ledger.title }).waitFor();
      await expect(page.getByRole('progressbar')).toHaveCount(0, { timeout: 60_000 });
      await check('main');
      await openMatch(page, shortMatch(WITH_MISTAKE));
      await press(t.game.coach);
      await page.getByRole('link', { name: t.coach.review.thisRound }).click();
      await page.getByRole('heading', { name: t.coach.ledger.title }).waitFor();
      await press(t.coach.moments.steps);
      await press(t.coach.review.nextChoice);
      await check(TABLE);
      await openMatch(page, FOUR_PLACES);
      await visit('/statistics', '[data-area="statistics"]');
      await visit('/', '.home-way-score');
      await visit('/matches', 'h2');
      await sheet(t.matches.actionsFor('').trim());
    });

    test('the puzzles', async ({ page }) => {
      const { check, visit, press, sheet } = tourOf(page, code, t);
      await visit('/puzzles', '.path-up-next');
      await visit('/trails/118', '[data-area="rack"]');
      await visit('/lessons/block', '.path-lesson-picture');
      await visit('/lessons/block/1', HAND);
      await clickMove(page);
      await check('[data-verdict]');
      await visit('/mistakes/none/1/1', `text=${t.lessons.mistakes.gone}`);
      await visit('/puzzles/placement', 'a[href$="placement/2"]');
      for (const number of ONE_OF_EACH_KIND) {
        await visit(`/puzzles/placement/${number}`, `h1:has-text("${number}. ")`);
        await press(t.placement.actions.hint);
        await check(TABLE);
        await press(t.placement.actions.show);
        await check(TABLE);
      }
      await visit('/puzzles/best-move', 'a[href$="best-move/intro-2"]');
      await visit('/puzzles/best-move/1', HAND);
      await sheet(t.exercise.clues.title);
      await clickMove(page);
      await check('[data-verdict]');
    });
  });
}

test('the language changes at once in mid-match, by the setting or a link, and lasts', async ({ page }) => {
  await openMatch(page, FOUR_PLACES);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Español' }).click();
  await page.getByRole('button', { name: 'Cerrar' }).click();
  await expect(page.locator('.status-prompt')).toHaveText('Te toca');
  await page.goto(`./?lang=fr${new URL(page.url()).hash}`);
  await expectPhase(page, 'your-turn');
  await page.reload();
  await expect(page.locator('.status-prompt')).toHaveText('À toi de jouer');
  expect(await tilesIn(page, TABLE)).toEqual(['6-6']);
});
