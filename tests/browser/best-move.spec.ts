import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { isPlacement, legalMoves, moveKey, type Placement } from '../../src/engine';
import { lineFrom, lossOf, positionOf } from '../../src/puzzles/best-move/position';
import type { StoredPuzzle } from '../../src/puzzles/best-move/types';
import { expectSound } from './support/audit';
import { HAND, TABLE, tilesIn } from './support/play';
import { expect, SCREENS, test } from './support/test';

const PUZZLES = JSON.parse(readFileSync('src/puzzles/best-move/puzzles.json', 'utf8')) as StoredPuzzle[];

const movesOf = (puzzle: StoredPuzzle) => legalMoves(positionOf(puzzle)).filter(isPlacement);
const moveOf = (puzzle: StoredPuzzle, isRight: boolean) =>
  movesOf(puzzle).find((move) => (lossOf(puzzle, move) === 0) === isRight)!;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function play(page: Page, move: Placement) {
  await page.locator(`${HAND} button:has([data-tile="${move.tile}"])`).click();
  const place = page.locator(`[data-move^="${moveKey(move)}"]`).first();
  await expect(place.or(page.locator('.best-verdict'))).toBeVisible();
  if (await place.count()) await place.click();
}

test('a puzzle is missed, solved and played out, and the link then opens the next one', async ({ page }) => {
  const puzzle = PUZZLES[0]!;
  await page.goto('./?puzzle=best-move&pace=instant');
  await expect(page).toHaveURL(/#\/puzzles\/best-move\/1$/);
  await play(page, moveOf(puzzle, false));
  await expect(button(page, 'Try again')).toBeFocused();
  await expectSound(page);
  await button(page, 'Try again').click();

  await play(page, moveOf(puzzle, true));
  await expect(page.getByRole('heading', { name: 'That’s the one!' })).toBeVisible();
  await expect(button(page, 'Next move')).toBeFocused();
  const line = lineFrom(puzzle);
  for (let step = 1; step < line.length; step++) await page.keyboard.press('Enter');
  await expect.poll(() => tilesIn(page, TABLE)).toEqual(line.at(-1)!.chain.map(({ tile }) => tile));
  await expectSound(page);

  await page.goto('./?puzzle=best-move');
  await expect(page.getByRole('heading', { name: 'Puzzle 2' })).toBeVisible();
  await button(page, 'Back').click();
  await expect(page.getByRole('link', { name: /^Puzzle 1: .*solved$/ })).toBeVisible();
  await expectSound(page);
  await page.getByRole('link', { name: 'Puzzle of the day' }).click();
  await expect(page.getByRole('heading', { name: 'Puzzle of the day' })).toBeVisible();
});

test('a tile with two places is picked, put back and placed by keys', async ({ page }) => {
  const index = PUZZLES.findIndex((it) => movesOf(it).filter(({ tile }) => tile === moveOf(it, true).tile).length > 1);
  const answer = moveOf(PUZZLES[index]!, true);
  await page.goto(`./?pace=instant#/puzzles/best-move/${index + 1}`);
  await expect(page.locator(`${HAND} .playable`).first()).toBeFocused();
  const held = button(page, `${answer.tile}, fits`);
  await held.press('Enter');
  await expect(page.locator('.place').first()).toBeFocused();
  await expect(page.locator('.place.lit')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(held).toBeFocused();
  await expect(held).toHaveAttribute('aria-pressed', 'false');
  await held.press('Enter');
  await page
    .locator(`[data-move^="${moveKey(answer)}"]`)
    .first()
    .press('Enter');
  await expect(page.getByRole('heading', { name: 'That’s the one!' })).toBeVisible();
});

for (const name of ['phone', 'turned'] as const) {
  test(`the fullest puzzles fit the ${name} screen`, async ({ page }) => {
    await page.setViewportSize(SCREENS[name]);
    for (const table of ['block', 'all-fives-2v2']) {
      const index = PUZZLES.findLastIndex((puzzle) => puzzle.table === table);
      await page.goto(`./?pace=instant#/puzzles/best-move/${index + 1}`);
      await expect(page.getByRole('heading', { name: `Puzzle ${index + 1}` })).toBeVisible();
      for (const part of [HAND, TABLE, '.best-clues']) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      await expectSound(page);
    }
    await button(page, 'What you know').click();
    await page.getByRole('dialog').getByText('Moves of this round').click();
    await expectSound(page);
  });
}
