import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { isPlacement, legalMoves, moveKey, type Placement } from '../../src/engine';
import { refute, rightLine } from '../../src/puzzles/best-move/lines';
import { positionOf } from '../../src/puzzles/best-move/position';
import { problemOf, wrongMoves, type Problem } from '../../src/puzzles/best-move/problem';
import type { StoredPuzzle } from '../../src/puzzles/best-move/types';
import { expectSound } from './support/audit';
import { HAND, TABLE, tilesIn } from './support/play';
import { expect, SCREENS, test } from './support/test';

const read = (name: string) => JSON.parse(readFileSync(`src/puzzles/best-move/${name}.json`, 'utf8')) as StoredPuzzle[];
const PUZZLES = read('puzzles');

const problemIn = (puzzle: StoredPuzzle) => problemOf(positionOf(puzzle), puzzle.goal);

const ownMoves = (problem: Problem) =>
  rightLine(problem)
    .map(({ history }) => history.at(-1)!)
    .flatMap(({ seat, move }) => (seat === 0 && isPlacement(move) ? [move] : []));

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function play(page: Page, move: Placement) {
  await page.locator(`${HAND} button:has([data-tile="${move.tile}"])`).click();
  const place = page.locator(`[data-move^="${moveKey(move)}"]`).first();
  await expect(place.or(page.locator(`${TABLE} [data-tile="${move.tile}"]`))).toBeVisible();
  if (await place.count()) await place.click();
}

test('a puzzle is missed, played out and solved, and the link then opens the next one', async ({ page }) => {
  const problem = problemIn(read('added')[0]!);
  const wrong = wrongMoves(problem)[0]!;
  const { chain } = refute(problem, problem.position, wrong).line.at(-1)!;
  await page.goto('./?puzzle=best-move');
  await expect(page).toHaveURL(/#\/puzzles\/best-move\/intro-1$/);
  await play(page, wrong);
  await expect(button(page, 'Try again')).toBeFocused();
  await expect.poll(() => tilesIn(page, TABLE), { timeout: 15_000 }).toEqual(chain.map(({ tile }) => tile));
  await expectSound(page);
  await button(page, 'Try again').click();
  await expect.poll(() => tilesIn(page, TABLE)).toHaveLength(problem.position.chain.length);

  await page.goto('./?puzzle=best-move&pace=instant');
  for (const move of ownMoves(problem)) await play(page, move);
  await expect(page.getByRole('heading', { name: 'Goal met!' })).toBeVisible();
  await expect(button(page, 'Next puzzle')).toBeFocused();
  await expectSound(page);

  await page.goto('./?puzzle=best-move');
  await expect(page.getByRole('heading', { name: 'Warm-up 2' })).toBeVisible();
  await button(page, 'Back').click();
  await expect(page.getByRole('link', { name: /^Warm-up 1: .*solved$/ })).toBeVisible();
  await expectSound(page);
  await page.getByRole('link', { name: 'Today’s puzzle' }).click();
  await expect(page.getByRole('heading', { name: 'Today’s puzzle' })).toBeVisible();
});

test('a tile with two places is picked, put back and placed by keys', async ({ page }) => {
  const answerOf = (puzzle: StoredPuzzle) => ownMoves(problemIn(puzzle))[0]!;
  const index = PUZZLES.findIndex(
    (it) =>
      legalMoves(positionOf(it)).filter((move) => isPlacement(move) && move.tile === answerOf(it).tile).length > 1,
  );
  const answer = answerOf(PUZZLES[index]!);
  await page.goto(`./?pace=instant#/puzzles/best-move/${index + 1}`);
  await expect(page.locator(`${HAND} [data-fits]`).first()).toBeFocused();
  const held = button(page, `${answer.tile}, fits`);
  await held.press('Enter');
  await expect(page.locator('.table-place').first()).toBeFocused();
  await expect(page.locator('[data-lit]')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(held).toBeFocused();
  await expect(held).toHaveAttribute('aria-pressed', 'false');
  await held.press('Enter');
  await page
    .locator(`[data-move^="${moveKey(answer)}"]`)
    .first()
    .press('Enter');
  await expect(page.locator('[data-part="prompt"]')).toContainText('Your turn: play on.');
  await expect(page.locator(`${HAND} [data-fits]:focus`)).toHaveCount(1);
});

for (const name of ['phone', 'turned'] as const) {
  test(`the fullest puzzles fit the ${name} screen`, async ({ page }) => {
    await page.setViewportSize(SCREENS[name]);
    for (const table of ['block', 'all-fives-2v2']) {
      const index = PUZZLES.findLastIndex((puzzle) => puzzle.table === table);
      await page.goto(`./?pace=instant#/puzzles/best-move/${index + 1}`);
      await expect(page.getByRole('heading', { name: `Puzzle ${index + 1}` })).toBeVisible();
      for (const part of [HAND, TABLE, '[data-part="glance"]'])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      await expectSound(page);
    }
    await button(page, 'What you know').click();
    await page.getByRole('dialog').getByText('Moves of this round').click();
    await expectSound(page);
  });
}
