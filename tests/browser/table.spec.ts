import type { Locator, Page } from '@playwright/test';
import { presetRules, toRecord } from '../../src/engine';
import { expectAccessible, expectNothingClipped } from './support/audit';
import { hiddenRows } from './support/faults';
import {
  clickMove,
  expectPhase,
  HAND,
  linkOf,
  nextPhase,
  openMatch,
  playUntil,
  storedEntries,
  TABLE,
  tilesIn,
  WAIT,
} from './support/play';
import { crowded, FOUR_PLACES, fullestHand, position, TWO_GAMES, widestEnd } from './support/positions';
import { expect, SCREENS, test } from './support/test';

type Box = { x: number; y: number; width: number; height: number };

const boxes = (page: Page, selector: string): Promise<Box[]> =>
  page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
/** All from one picture. Between a change of the page and its next frame, the camera has not yet followed the table. */
const paintedBoxes = (page: Page, ...selectors: string[]) =>
  page.evaluate(
    (all) =>
      new Promise<Box[][]>((resolve) => {
        const measure = (selector: string) =>
          [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect().toJSON());
        // The newest observer is told last, just before the paint.
        const observer = new ResizeObserver(() => (observer.disconnect(), resolve(all.map(measure))));
        observer.observe(document.body);
      }),
    selectors,
  );
const middle = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });
const middleOf = async (locator: Locator) => middle((await locator.boundingBox())!);
const shortSide = ({ width, height }: Box) => Math.min(width, height);
const overlap = (a: Box, b: Box) =>
  Math.min(
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
  );
const isInside = (a: Box, b: Box) =>
  a.x >= b.x - 0.5 &&
  a.y >= b.y - 0.5 &&
  a.x + a.width <= b.x + b.width + 0.5 &&
  a.y + a.height <= b.y + b.height + 0.5;
const held = (page: Page, tile: string) => page.locator(`${HAND} [data-tile="${tile}"]`);
const movesStored = async (page: Page) => (await storedEntries(page))[0]!.record.rounds[0]!.moves;
const scrolls = (page: Page) =>
  page.evaluate(
    () => document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth,
  );

/** Begins to drag a tile with the mouse. */
async function lift(page: Page, tile: string) {
  const { x, y } = await middleOf(held(page, tile));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 30);
  await page.locator(`${TABLE} [data-move]`).first().waitFor();
}

async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  return async (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: { x: number; y: number }[]) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}

for (const [name, viewport] of Object.entries(SCREENS)) {
  test.describe(`on the ${name} screen`, () => {
    test.use({ viewport });
    const screen = { x: 0, y: 0, ...viewport };

    for (const options of [
      { players: 4, teams: true },
      { players: 6, openHands: true },
    ]) {
      test(`tiles are whole, apart and legible to a round’s end: ${JSON.stringify(options)}`, async ({ page }) => {
        let phase = await openMatch(page, crowded(options, 12), { seed: '1' });
        for (let isOver = false; !isOver; phase = await nextPhase(page)) {
          const [[area], laid, all] = (await paintedBoxes(
            page,
            TABLE,
            `${TABLE} [data-tile]`,
            '[data-stage] [data-tile]',
          )) as [Box[], Box[], Box[]];
          expect(laid.filter((tile) => !isInside(tile, area!))).toEqual([]);
          expect(Math.min(...laid.map(shortSide))).toBeGreaterThanOrEqual(name === 'turned' ? 18 : 22);
          expect(Math.min(...all.map(shortSide))).toBeGreaterThanOrEqual(15.99);
          expect(await scrolls(page)).toBe(false);
          isOver = phase === 'round-over';
          if (isOver) continue;
          expect(all.filter((tile) => !isInside(tile, screen))).toEqual([]);
          expect(all.flatMap((a, index) => all.slice(0, index).filter((b) => overlap(a, b) > 0.5))).toEqual([]);
          await clickMove(page);
        }
      });
    }

    test('a hand of 21 tiles fits, and can be played', async ({ page }) => {
      await openMatch(page, fullestHand());
      const buttons = await boxes(page, `${HAND} button`);
      expect([buttons.length, await scrolls(page)]).toEqual([21, false]);
      expect(buttons.filter((button) => !isInside(button, screen) || shortSide(button) < 44)).toEqual([]);
      await lift(page, '6-0');
      expect(Math.min(...(await boxes(page, `${TABLE} [data-move]`)).map(shortSide))).toBeGreaterThanOrEqual(44);
      const { x, y } = await middleOf(page.locator(`${TABLE} [data-move]`).first());
      await page.mouse.move(x, y);
      await page.mouse.up();
      await expect(page.locator(`${TABLE} [data-tile="6-0"]`)).toBeVisible();
    });
  });
}

test('a tile lands on the side that was chosen, for a drop near it too', async ({ page }) => {
  for (const side of [0, 1, 2, 3]) {
    await openMatch(page, position(['6-2 5-1 4-0', '6-6 1-1 3-3'], '6-6', { draw: 'none', lead: 'free' }));
    const double = page.locator(`${TABLE} [data-tile="6-6"]`);
    const direction = async (other: Locator) => {
      const [from, to] = [await middleOf(double), await middleOf(other)];
      return [Math.sign(Math.round(to.x - from.x)) + 0, Math.sign(Math.round(to.y - from.y)) + 0];
    };
    await lift(page, '6-2');
    const place = page.locator(`${TABLE} [data-move]`).nth(side);
    const [dx, dy] = await direction(place);
    const { x, y } = await middleOf(place);
    await page.mouse.move(x + dx! * 25 + dy! * 32, y + dy! * 25 + dx! * 32);
    await page.mouse.up();
    // The camera moves with the tile, so both are measured once it is there.
    const landed = page.locator(`${TABLE} [data-tile="6-2"]`);
    await landed.waitFor();
    expect(await direction(landed)).toEqual([dx, dy]);
  }
});

test('a double click plays once', async ({ page }) => {
  await openMatch(page, position(['6-6 6-2 6-1 5-0', '6-5 5-4 3-3 1-0'], '', { playAgain: true, doubles: 'line' }));
  await page
    .locator(`${HAND} button`)
    .first()
    .dblclick({ delay: 30, position: { x: 38, y: 40 } });
  await expectPhase(page, 'your-turn');
  expect(await movesStored(page)).toEqual(['6-6']);
  await expect(page.locator(`${TABLE} [data-move]`)).toHaveCount(0);
});

test('a tap during the deal’s animation counts, and turning the phone keeps the picked tile', async ({ page }) => {
  await page.goto(`./${linkOf(toRecord(TWO_GAMES))}`);
  const { x, y } = await middleOf(page.locator(`${HAND} button`).first());
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.pause()));
  await page.mouse.click(x, y);
  await page.setViewportSize(SCREENS.turned);
  await expect(page.locator(`${TABLE} [data-move]`)).toHaveCount(2);
  await page.locator(`${TABLE} [data-move]`).last().click();
  await expect.poll(() => movesStored(page)).toContain('6-2@6-5');
});

test('a tap plays a tile whose places all give one game, and a sorted hand outlasts a reload', async ({ page }) => {
  await openMatch(page, position(['4-0 6-2 1-0 5-1', '6-6 3-2 3-3 4-4'], '6-6'));
  await page.getByRole('button', { name: 'Sort your tiles' }).click();
  await held(page, '6-2').click();
  await expect.poll(() => tilesIn(page, TABLE)).toContain('6-2');
  await page.reload();
  await expect.poll(() => tilesIn(page, HAND)).toEqual(['5-1', '4-0', '1-0']);
});

test('the phase never runs ahead of a deal or a summary, and the dealt tiles move nothing aside', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('dominoes:settings', '{"version":1,"pace":"fast"}'));
  await page.goto('./?players=6&openHands=true&seed=1&target=1000');
  await nextPhase(page);
  const watched = await page.evaluateHandle(() => {
    const game = document.querySelector<HTMLElement>('[data-stage]')!;
    const count = (selector: string) => game.querySelectorAll(selector).length;
    const seen: { phase?: string; held: number; laid: number; summaries: number; table: string }[] = [];
    new MutationObserver(() => {
      const table = JSON.stringify(game.querySelector('.table')?.getBoundingClientRect());
      seen.push({
        phase: game.dataset.phase,
        held: count('.hand-held'),
        laid: count('.table-laid'),
        summaries: count('.summary'),
        table,
      });
    }).observe(game, { subtree: true, childList: true, attributeFilter: ['data-phase'] });
    return seen;
  });
  await playUntil(page, ['round-over']);
  await playUntil(page, ['your-turn']);

  const seen = await watched.jsonValue();
  expect(seen.filter(({ phase, held }) => phase === 'your-turn' && held === 0)).toEqual([]);
  expect(seen.filter(({ phase, summaries }) => phase === 'round-over' && summaries === 0)).toEqual([]);
  const deals = seen.filter(({ table, laid }) => table && laid === 0);
  expect(new Set(deals.map(({ held }) => held))).toEqual(new Set([4]));
  expect(new Set(deals.map(({ table }) => table)).size).toBe(1);
});

test('the wheel looks closer, and a button leads back', async ({ page }) => {
  await openMatch(page, crowded({ players: 4 }, 12));
  const size = async () => Math.round(shortSide((await boxes(page, `${TABLE} [data-tile]`))[0]!));
  const whole = await size();
  await page.locator(TABLE).hover();
  await page.mouse.wheel(0, -300);
  await expect.poll(size).toBeGreaterThan(whole * 1.5);
  await page.getByRole('button', { name: 'Show the whole table' }).click();
  await expect.poll(size).toBe(whole);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a round by dragging', async ({ page }) => {
    await page.goto('./?players=4&seed=4&pace=instant');
    const touch = await fingers(page);
    await playUntil(page, ['round-over'], async () => {
      if (await page.locator(WAIT).count()) return page.locator(WAIT).tap();
      const from = await middleOf(page.locator('[data-fits]').last());
      await touch('touchStart', from);
      await touch('touchMove', { x: from.x, y: from.y - 30 });
      const place = page.locator(`${TABLE} [data-move]`).last();
      await touch('touchMove', await middleOf(place));
      await expect(place).toHaveAttribute('data-lit');
      const move = await place.getAttribute('data-move');
      await touch('touchEnd');
      await expect.poll(() => movesStored(page)).toContain(move);
    });
  });

  test('a drop elsewhere returns the tile, and a drop in the hand moves it', async ({ page }) => {
    await openMatch(page, FOUR_PLACES);
    const touch = await fingers(page);
    for (const to of [{ x: 20, y: 110 }, await middleOf(held(page, '4-0'))]) {
      await touch('touchStart', await middleOf(held(page, '6-2')));
      await touch('touchMove', { x: 150, y: 500 });
      await touch('touchMove', to);
      await touch('touchEnd');
    }
    await expect.poll(() => tilesIn(page, HAND)).toEqual(['5-1', '4-0', '6-2']);
    expect(await movesStored(page)).toEqual(['6-6']);
  });

  test('a tap counts once, and a double tap plays once', async ({ page }) => {
    await openMatch(page, position(['6-6 6-2 6-1 5-0', '6-5 5-4 3-3 1-0'], '', { playAgain: true }));
    const point = await middleOf(held(page, '6-6'));
    const session = await page.context().newCDPSession(page);
    // With stated times, so that the two taps are close however slow the machine is.
    const start = Date.now() / 1000;
    for (const [index, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
      const touchPoints = type === 'touchStart' ? [{ x: point.x + 15, y: point.y }] : [];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + index * 0.04 });
      if (index === 1) await expect(page.locator(`${TABLE} [data-tile]`)).toHaveCount(1);
    }
    await expect(page.locator(`${HAND} [aria-pressed="true"]`)).toHaveCount(0);
    expect(await movesStored(page)).toEqual(['6-6']);
    await openMatch(page, TWO_GAMES);
    await held(page, '6-2').tap();
    await expect(page.locator(`${TABLE} [data-move]`)).toHaveCount(2);
  });

  test('a pinch looks closer', async ({ page }) => {
    await openMatch(page, FOUR_PLACES);
    const size = async () => shortSide((await boxes(page, `${TABLE} [data-tile]`))[0]!);
    const [whole, touch] = [await size(), await fingers(page)];
    await touch('touchStart', { x: 150, y: 300 }, { x: 210, y: 300 });
    await touch('touchMove', { x: 120, y: 300 }, { x: 240, y: 300 });
    await touch('touchEnd');
    await expect.poll(size).toBeCloseTo(whole * 2, 0);
  });
});

test('a match by keyboard alone: the focus is always on the next thing to press, and each move is told once', async ({
  page,
}) => {
  await page.goto('./?players=3&seed=6&target=12&pace=instant');
  await nextPhase(page);
  const spoken = await page.getByRole('log').evaluateHandle((log) => {
    const lines: string[] = [];
    new MutationObserver((changes) =>
      changes.forEach(({ addedNodes }) => addedNodes.forEach((line) => lines.push(line.textContent!))),
    ).observe(log, { childList: true });
    return lines;
  });
  while ((await nextPhase(page)) !== 'match-over') {
    await expect(page.locator(':is([data-fits], [data-move], [data-action="continue"]):focus-visible')).toHaveCount(1);
    if (await page.locator('.table-place:focus').count()) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
  }
  // One Enter too many must not leave the standings.
  await expect(page.locator('.standings h2')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Rematch' })).toBeFocused();
  const moves = (await storedEntries(page))[0]!.record.rounds.flatMap((round) => round.moves);
  const told = (await spoken.jsonValue()).filter((line) =>
    /^\w+ (leads? the|plays? the \d|draws? (a|the) |pass)/.test(line),
  );
  expect(told).toHaveLength(moves.length);
});

test('keys read out the game, and ? lists them', async ({ page }) => {
  await openMatch(page, FOUR_PLACES);
  const readings = {
    h: 'You hold 3 tiles: 6-2, fits; 5-1; 4-0.',
    e: '6 on the 6-6',
    s: 'Cat: 0 points, 2 tiles',
    l: 'Cat leads the 6-6.',
    d: 'A tile fits, so you must play',
    m: 'Sound off.',
    o: 'New order: 6-2; 5-1; 4-0.',
  };
  for (const [key, text] of Object.entries(readings)) {
    await page.keyboard.press(key);
    await expect(page.getByRole('log').locator('p').last()).toContainText(text);
  }
  for (const [key, code, text] of [
    ['р', 'KeyH', readings.h],
    ['ث', 'KeyE', readings.e],
  ] as const) {
    await page.locator('body').dispatchEvent('keydown', { key, code });
    await expect(page.getByRole('log').locator('p').last()).toContainText(text);
  }
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Read out the open ends');
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-fits]')).toBeFocused();
});

test('on a phone held sideways the summary gives way to a long chain, and still shows every hand', async ({ page }) => {
  await page.setViewportSize(SCREENS.turned);
  await openMatch(page, widestEnd(presetRules('dominican')));
  const [laid] = await paintedBoxes(page, `${TABLE} [data-tile]`);
  expect(Math.min(...laid!.map(shortSide))).toBeGreaterThanOrEqual(18);
  expect(await page.evaluate(hiddenRows)).toEqual([]);
});

test('after a take-back the focus is on a tile that fits', async ({ page }) => {
  await openMatch(page, position(['6-0 5-0 4-1', '5-5 2-1 3-0'], '5-5 5-0 0-3', { doubles: 'line' }));
  await held(page, '6-0').locator('xpath=ancestor::button').focus();
  await page.keyboard.press('c');
  await page.getByRole('button', { name: 'Take back' }).press('Enter');
  await expect(page.getByRole('button', { name: '5-0, fits' })).toBeFocused();
});

test('settings change the table at once, and last', async ({ page }) => {
  await openMatch(page, FOUR_PLACES);
  await page.getByRole('button', { name: 'Sound' }).click();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Settings' }).click();
  for (const name of ['Numerals in place of pips', 'Highlight the tiles that fit'])
    await page.getByRole('switch', { name }).click();
  await page.getByRole('radio', { name: 'High contrast' }).click();
  await page.reload();
  await expect(held(page, '6-2')).toHaveText('62');
  await expect(page.locator('[data-fits]')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Sound' })).toHaveAttribute('aria-pressed', 'false');
  await expectAccessible(page);
});

test('with 200% text, forced colours and reduced motion a round can be played', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  await page.goto(`./${linkOf(toRecord(FOUR_PLACES))}`);
  await nextPhase(page);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  for (const viewport of Object.values(SCREENS)) {
    await page.setViewportSize(viewport);
    await openMatch(page, crowded({ players: 4 }, 14));
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await expectNothingClipped(page);
    expect((await boxes(page, TABLE))[0]!.height).toBeGreaterThanOrEqual(260);
    await playUntil(page, ['round-over']);
    await expectNothingClipped(page);
  }
});
