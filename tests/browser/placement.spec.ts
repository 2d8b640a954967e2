import type { Page } from '@playwright/test';
import { COURSE_LENGTH, fieldOf, puzzleAt, type PlacePuzzle } from '../../src/puzzles/placement';
import { expectAccessible, expectNothingClipped } from './support/audit';
import { TABLE } from './support/play';
import { expect, SCREENS, test } from './support/test';

async function open(page: Page, number: number) {
  await page.goto(`./?pace=instant&puzzle=placement&n=${number}`);
  await expect(page.locator('h1')).toContainText(`${number}. `);
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const position = (page: Page, number: number) => page.getByRole('checkbox', { name: `Position ${number}.` });
const tile = (page: Page, name: string) => page.locator(`${TABLE} [data-tile="${name}"]`);
const expectHeading = (page: Page, text: string) => expect(page.locator('.puzzle-prompt h2')).toContainText(text);

async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** From the heading, past the link and the next puzzle. */
const TO_THE_PUZZLE = 'Tab Tab Tab';

test('choose, by pointer: a wrong answer shows its reasons, and a right one is saved', async ({ page }) => {
  await open(page, 1);
  await expect(page).toHaveURL(/#\/puzzles\/placement\/1$/);
  await expectAccessible(page);
  await page.locator('.board-ghost').nth(1).click();
  await expect(position(page, 2)).toBeChecked();
  await button(page, 'Check').click();
  await expectHeading(page, 'Not quite');
  await expect(page.locator('.puzzle-reasons li').nth(1)).toContainText('It shuts the chain off: the 3 has no room.');
  await expect(page.locator('.board-marks > .board-mark-wrong')).toHaveCount(1);
  await expectAccessible(page);

  await button(page, 'Try again').click();
  await expect(position(page, 2)).not.toBeChecked();
  await position(page, 1).click();
  await button(page, 'Check').click();
  await expect(page.locator('.puzzle-prompt')).toContainText('Positions 1 and 3 are right. Mark them all.');
  await button(page, 'Try again').click();
  for (const number of [1, 3]) await position(page, number).click();
  await button(page, 'Check').click();
  await expectHeading(page, 'Well done');
  await page.goto('./?puzzle=placement');
  await expect(page).toHaveURL(/#\/puzzles\/placement\/2$/);
  await button(page, 'Back').click();
  await expect(page.getByRole('link', { name: 'Puzzle 1, solved' })).toBeVisible();
  await expectAccessible(page);
  await expectNothingClipped(page);
});

test('choose, by keyboard: no place suits the 5-5, and the right one is shown', async ({ page }) => {
  await open(page, 2);
  await press(page, `${TO_THE_PUZZLE} Tab Tab Tab Space Tab Tab Enter`);
  await expectHeading(page, 'Well done');
  await expect(page.locator('.puzzle-ghost-card.puzzle-solution')).toBeVisible();
  await expect(page.locator('.puzzle-reasons li').last()).toContainText('crosswise and centred');
  await expectAccessible(page);
  await expect(button(page, 'Next')).toBeFocused();
  await press(page, 'Enter');
  await expect(page.locator('h1')).toHaveText('3. Matching');
});

test('place it, by pointer: drag, be told why not, turn it', async ({ page }) => {
  await open(page, 18);
  await expectAccessible(page);
  const end = (await tile(page, '3-1').boundingBox())!;
  const unit = end.height / 2;
  async function dragTo(x: number) {
    await button(page, 'Move the 3-3').hover();
    await page.mouse.down();
    await page.mouse.move(x, end.y + unit, { steps: 4 });
    await page.mouse.up();
  }
  await dragTo(end.x + end.width + 2 * unit);
  await button(page, 'Check').click();
  await expect(page.locator('.puzzle-prompt')).toContainText('A new double goes crosswise, not in line.');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Move the 3-3' }).click();
  await dragTo(end.x + end.width + unit);
  await button(page, 'Check').click();
  await expectHeading(page, 'Well done');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('place it, by taps alone', async ({ page }) => {
    await open(page, 4);
    const end = (await tile(page, '4-1').boundingBox())!;
    await page.getByRole('button', { name: 'Move the 4-3' }).tap();
    await page.touchscreen.tap(end.x + end.width + end.height / 2, end.y + end.height);
    await button(page, 'Check').tap();
    await expect(page.locator('.puzzle-prompt')).toContainText('4 meets 4, at a neat corner.');
  });
});

test('place it, by keyboard', async ({ page }) => {
  await open(page, 4);
  const { start } = fieldOf(puzzleAt(4) as PlacePuzzle);
  // Turned, it stands one step right and one up, and belongs under the open 4.
  await press(page, `${TO_THE_PUZZLE} ArrowUp Space`);
  await press(page, `${'ArrowRight '.repeat(1 - start.x)}${'ArrowUp '.repeat(start.y - 4)}Enter`);
  await expect(page.getByRole('log')).toContainText('Below the 4-1, with its 4 against that tile’s 4.');
  await expectHeading(page, 'Well done');
  await expect(button(page, 'Next')).toBeFocused();
});

test('place it, by keyboard: E goes from one open end to the next', async ({ page }) => {
  await open(page, 4);
  await press(page, `${TO_THE_PUZZLE} Enter`);
  await expect(page.locator('.puzzle-prompt')).toContainText('First bring the tile to the chain.');
  await press(page, 'Space e');
  const lastLine = page.getByRole('log').locator('p').last();
  const first = await lastLine.textContent();
  expect(first).toContain('against that tile’s');
  await press(page, 'e');
  await expect(lastLine).toContainText('against that tile’s');
  await expect(lastLine).not.toHaveText(first!);
});

test('a hint comes first, and then the tile flies to its place', async ({ page }) => {
  await page.goto('./#/puzzles/placement/18');
  await button(page, 'Hint').press('Enter');
  await expect(page.locator('.puzzle-prompt')).toContainText('A new double lies crosswise');
  // The flight is over too soon to be polled for, so every frame is watched.
  const flight = page.waitForFunction(
    () => [...document.querySelectorAll('.puzzle-answer .board-item')].at(-1)?.getAnimations().length,
  );
  await button(page, 'Show me').press('Enter');
  await expectHeading(page, 'It goes like this');
  await flight;
  await expectAccessible(page);
  const [end, double] = [(await tile(page, '3-1').boundingBox())!, (await tile(page, '3-3').boundingBox())!];
  expect(double.x).toBeCloseTo(end.x + end.width, 0);
  expect(double.y + double.height / 2).toBeCloseTo(end.y + end.height / 2, 0);
});

test('spot the mistake, by pointer and by keyboard: either tile of the join counts', async ({ page }) => {
  await open(page, 6);
  await tile(page, '6-2').click();
  await expect(page.locator('.puzzle-prompt')).toContainText('The 6-2 is well placed.');
  await expectAccessible(page);
  await tile(page, '3-1').click();
  await expect(page.locator('.puzzle-prompt')).toContainText(
    'The 3-1 lies wrongly against the 4-2. The 3 and the 4 do not match.',
  );
  await expectAccessible(page);

  await open(page, 6);
  await press(page, `${TO_THE_PUZZLE} ArrowRight Enter`);
  await expectHeading(page, 'Well done');
  await expect(button(page, 'Next')).toBeFocused();
});

test('a puzzle and its answer fit a phone held either way', async ({ page }) => {
  const expectNoScrolling = async () => {
    for (const screen of [SCREENS.turned, SCREENS.phone]) {
      await page.setViewportSize(screen);
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollHeight)).toBe(screen.height);
      await expectNothingClipped(page);
    }
  };
  for (const number of [22, 37, 44, COURSE_LENGTH + 1]) {
    await open(page, number);
    await expectNoScrolling();
    if (puzzleAt(number).kind === 'choose') await position(page, 1).click();
    await button(page, 'Check').click();
    await expectNoScrolling();
  }
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expectNothingClipped(page);
});

test('a link to no puzzle says so, and leads on', async ({ page }) => {
  await page.goto('./?puzzle=placement&n=zero');
  await expect(page.getByText('There is no puzzle "zero".')).toBeVisible();
  await page.getByRole('link', { name: 'See all puzzles' }).click();
  await page.locator('.primary').click();
  await expect(page.locator('h1')).toHaveText('Warm-up 1');
});
