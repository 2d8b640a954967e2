import type { Page } from '@playwright/test';
import {
  LEVELS,
  NAME_LENGTH,
  presetRules,
  range,
  rewind,
  rulesOf,
  withRound,
  type Level,
  type Match,
  type Rules,
} from '../../src/engine';
import { LANGUAGES, type Messages } from '../../src/i18n';
import { en } from '../../src/i18n/en';
import { opponentName, opponentNameAt } from '../../src/progress/families';
import { toEntry } from '../../src/storage/entry';
import { shortMatch, WITH_MISTAKE } from '../coach/examples';
import { firstRound, randomMatch, randomPositions } from '../support/games';
import { savedOf } from '../support/library';
import { textsOf } from '../support/messages';
import { expectAccessible } from './support/audit';
import { capturedLayers, hiddenRows, ringFaults, textFaults } from './support/faults';
import { storeMatches } from './support/history';
import {
  clickMove,
  CONTINUE,
  expectPhase,
  HAND,
  nextPhase,
  openMatch,
  playUntil,
  putEntries,
  storedItems,
  TABLE,
  tilesIn,
} from './support/play';
import { crowded, FOUR_PLACES, fullestBlock, matchAt, TWO_GAMES, widestEnd } from './support/positions';
import { expect, SCREENS, test } from './support/test';

/** Every screen on a phone. `npm run test:long` adds the other languages and sizes, which would take minutes. */

const TOURED = [...LANGUAGES].filter(([code]) => process.env.LONG || ['en', 'ar'].includes(code));

const SIZES = [...(process.env.LONG ? [{ width: 320, height: 568 }, SCREENS.turned, SCREENS.desk] : []), SCREENS.phone];

const LONGEST_NAME = 'Wilhelmina Maximiliana Wolfeschlegelstein'.slice(0, NAME_LENGTH);

/** The family of this rung has the longest names. */
const seated = ({ rules }: Match) => {
  const levels = Array.from({ length: rules.players }, (_, seat): Level | null => (seat ? 'rung-3' : null));
  return { levels, names: levels.map((_, seat) => opponentNameAt(levels, seat) || LONGEST_NAME) };
};

/** A match to the highest target there is: in its last round, after the round before that, and at its end. */
function longestMatch(rules: Rules) {
  const whole = randomMatch({ ...rules, target: 1000 }, 1);
  const last = whole.rounds.at(-1)!;
  const turn = last.history.findLastIndex(({ seat }) => seat === 0);
  return [withRound(whole, rewind(last, turn)), { ...whole, rounds: whole.rounds.slice(0, -1) }, whole];
}

const ENGLISH_WORDS = /\b(the|and|you|your|with|this|tiles?|round|match|puzzle|wins?|of|is|to)\b/i;

const LATIN_NAMES = new RegExp(
  `\\b(${LEVELS.flatMap((level) => range(5).map((member) => opponentName(level, member))).join('|')})\\b`,
);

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

  let checks = 0;

  async function check(landmark: string) {
    await expect(page.locator(landmark).first()).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', code);
    await expectAccessible(page);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      const faults = [
        ...(await page.evaluate(textFaults, LONGEST_NAME)),
        ...(await page.evaluate(hiddenRows)),
        ...(await page.evaluate(capturedLayers)),
        ...(process.env.LONG ? await page.evaluate(ringFaults) : []),
      ];
      const where = `${++checks} at ${size.width}x${size.height}`;
      if (faults.length > 0) await page.screenshot({ path: test.info().outputPath(`${where}.png`) });
      expect.soft(faults, `${landmark}, picture ${where}`).toEqual([]);
    }
    if (code === 'en') return;
    const texts = await shownTexts(page);
    expect(texts.filter((text) => english.has(text) || ENGLISH_WORDS.test(text))).toEqual([]);
    if (['ru', 'ar'].includes(code)) expect(texts.filter((text) => LATIN_NAMES.test(text))).toEqual([]);
    // It looks like the Arabic nought.
    if (code === 'ar') expect(texts.filter((text) => text.includes('·'))).toEqual([]);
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
      await visit('/ladder', '.button.primary');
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

    test('the longest names and scores, and the fullest summaries', async ({ page }) => {
      test.skip(!process.env.LONG && code !== 'en');
      const { check, sheet, visit } = tourOf(page, code, t);
      const longest = process.env.LONG ? [presetRules('classic', 6), presetRules('puerto-rican')] : [];
      const wide = process.env.LONG ? [presetRules('dominican'), presetRules('classic', 3)] : [];
      const blocked = [presetRules('dominican'), presetRules('cuban'), presetRules('block', 6)];
      for (const match of [...longest.flatMap(longestMatch), ...blocked.map(fullestBlock), ...wide.map(widestEnd)]) {
        await openMatch(page, match, seated(match));
        await check('[data-phase]');
        if (match.rounds.length > 1) await sheet(t.game.sheet.title);
      }
      await visit('/matches', 'h2');
      await visit('/', '.home');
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
      await storeMatches(page, 30);
      await page.reload();
      await visit('/statistics', '.stats-chart');
    });

    test('the day’s deal', async ({ page }) => {
      test.skip(!process.env.LONG);
      const { check, visit } = tourOf(page, code, t);
      await visit('/daily/2026-03-02', '[data-phase="your-turn"]');
      await playUntil(page, ['round-over']);
      await check('.summary');
      await page.locator(CONTINUE).click();
      await check('[data-won] .daily-row');
      await page.locator('.daily-replay a').first().click();
      await check('.review-caption');
      await visit('/day-review/2026-03-02/classic', `text=${t.coach.ledger.title}`);
    });

    test('Stars, and a mistake that is tried again', async ({ page }) => {
      test.skip(!process.env.LONG);
      const { check, visit } = tourOf(page, code, t);
      await page.goto('./?preset=stars&seed=3');
      await check('.deal');
      for (const phase of ['your-turn', 'round-over', 'match-over']) {
        await playUntil(page, [phase]);
        await check('[data-phase]');
      }
      await putEntries(page, [toEntry({ ...savedOf('own', shortMatch(WITH_MISTAKE, { target: 1 })), revision: 1 })]);
      await visit('/review/own', `text=${t.coach.ledger.title}`);
      await expect.poll(() => storedItems(page, 'reviews')).toHaveLength(1);
      await visit('/mistakes/own/1/3', HAND);
    });

    test('the puzzles', async ({ page }) => {
      const { check, visit, press, sheet } = tourOf(page, code, t);
      await visit('/puzzles', '.path-up-next');
      await visit('/trails', 'h2');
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
      await visit('/puzzles/best-move/60', HAND);
      await visit('/puzzles/best-move/1', 'h1:text-matches(" [1١]$")');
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
