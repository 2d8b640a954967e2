import type { Page } from '@playwright/test';
import { COURSE } from '../../src/puzzles/trails/course';
import { generateTrail, trailOfDay } from '../../src/puzzles/trails/generator';
import { TRAIL_LEVELS } from '../../src/puzzles/trails/levels';
import { moveOf } from '../../src/puzzles/trails/line';
import { positionOf } from '../../src/puzzles/trails/position';
import type { Square, Trail, TrailMove } from '../../src/puzzles/trails/types';
import { expectSound } from './support/audit';
import { expect, SCREENS, test } from './support/test';

test.use({ viewport: SCREENS.phone, hasTouch: true });

const open = (page: Page, id: string | number) => page.goto(`?pace=instant#/trails/${id}`);
const inRack = (page: Page, tile: string) => page.locator(`[data-area="rack"] [data-tile="${tile}"]`);
const onTable = (page: Page) => page.locator('[data-area="table"] [data-tile]');
const won = (page: Page) => page.locator('[data-outcome="won"]');
const solutionOf = (trail: Trail) => trail.solution.map(moveOf);

async function lay(page: Page, moves: readonly TrailMove[]) {
  for (const { tile, to } of moves) {
    await inRack(page, tile).tap();
    await page.locator(`[data-place="${to}"]`).tap();
  }
}

/** The middle of a square of an upright table, reckoned from the first tile. */
async function pointOf(page: Page, { start }: Trail, [column, row]: Square) {
  const { x, y, width, height } = (await onTable(page).first().boundingBox())!;
  const side = Math.min(width, height);
  const [left, top] = [0, 1].map((axis) => Math.min(...start.squares.map((square) => square[axis]!)));
  return [x + (column - left! + 0.5) * side, y + (row - top! + 0.5) * side] as const;
}

test('a trail of each level is solved by touch, on squares of 32 px or more', async ({ page }) => {
  for (const level of TRAIL_LEVELS) {
    await open(page, `endless/7/level-${level}`);
    await lay(page, solutionOf(generateTrail(level, 7)));
    await expect(won(page)).toHaveText('Solved without a hint!');
    const { width, height } = (await onTable(page).first().boundingBox())!;
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(32);
  }
  await page.getByRole('button', { name: 'Next trail' }).tap();
  await expect(page).toHaveURL(/endless\/8\/level-5$/);
});

test('a trail is solved by keys alone, and each place is named by row and column', async ({ page }) => {
  const trail = COURSE[59]!;
  const focused = (name: string) => page.evaluate((each) => document.activeElement!.getAttribute(each), name);
  async function choose(name: string, value: string) {
    for (let tries = 0; tries < 12 && (await focused(name)) !== value; tries++) await page.keyboard.press('ArrowRight');
    expect(await focused(name)).toBe(value);
  }
  await open(page, 60);
  await expect(page.getByRole('heading', { name: 'Trail 60' })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  for (const [index, { tile, to }] of solutionOf(trail).entries()) {
    if (!(await focused('data-place'))) {
      await choose('value', tile);
      await page.keyboard.press('Enter');
    }
    await choose('data-place', String(to));
    expect(await focused('aria-label')).toContain(`row ${to[1] + 1} column ${to[0] + 1}`);
    await page.keyboard.press('Enter');
    if (index > 0) continue;
    await page.keyboard.press('Backspace');
    await expect(onTable(page)).toHaveCount(1);
    await choose('data-place', String(to));
    await page.keyboard.press('Enter');
  }
  await expect(won(page)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/trails\/61$/);
});

test('a newcomer is two presses from a trail, drags a tile, and hears why a place is forbidden', async ({ page }) => {
  const trail = COURSE[0]!;
  const [first, second] = solutionOf(trail) as [TrailMove, TrailMove];
  await page.goto('?pace=instant');
  await page.getByRole('link', { name: 'Puzzles' }).tap();
  await page.getByRole('link', { name: 'Trail 1' }).tap();

  await page.touchscreen.tap(...(await pointOf(page, trail, trail.marks[0]!.at)));
  await expect(page.getByRole('status')).toContainText('A tile must join the open end.');
  await expectSound(page);

  await inRack(page, first.tile).hover();
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, trail, first.to)), { steps: 4 });
  await page.mouse.up();
  await page.locator(`[data-place="${second.to}"]`).tap();
  await expect(won(page)).toBeVisible();
});

test('a line survives a reload and a turn of the phone, and a tap takes it back', async ({ page }) => {
  const moves = solutionOf(COURSE[119]!);
  await open(page, 120);
  await lay(page, moves.slice(0, 4));
  await page.reload();
  await expect(onTable(page)).toHaveCount(5);
  await expectSound(page);
  await onTable(page).nth(2).tap();
  await expect(onTable(page)).toHaveCount(3);

  await page.setViewportSize(SCREENS.turned);
  await lay(page, moves.slice(2, 4));
  const { width, height } = (await onTable(page).first().boundingBox())!;
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(32);
  await expectSound(page);
  await lay(page, moves.slice(4));
  await expect(won(page)).toBeVisible();
});

test('a stuck line is said to be, and hints lead back and then on to the end', async ({ page }) => {
  const trail = COURSE[35]!;
  const right = solutionOf(trail).map(({ tile, to }) => `${tile}@${to}`);
  const moves: TrailMove[] = [];
  for (let now = positionOf(trail, moves); !now.stuck; now = positionOf(trail, moves)) {
    moves.push(now.ways.find(({ tile, to }) => !right.includes(`${tile}@${to}`)) ?? now.ways[0]!);
  }
  await open(page, 36);
  await lay(page, moves);
  await expect(page.locator('[data-stuck]')).toBeVisible();

  const [hint, reason] = [page.locator('[data-action="hint"]'), page.locator('[data-reason]')];
  await hint.tap();
  await expect(reason).toHaveAttribute('data-reason', 'gone-wrong');
  await hint.tap();
  const kept = moves.findIndex(({ tile, to }) => !right.includes(`${tile}@${to}`));
  await expect(onTable(page)).toHaveCount(kept + 1);
  await hint.tap();
  await expect(reason).not.toHaveAttribute('data-reason', 'move');
  while ((await reason.getAttribute('data-reason')) !== 'move') await hint.tap();
  await expect(reason).toHaveAttribute('data-hint', right[kept]!);

  await page.reload();
  await lay(page, solutionOf(trail).slice(kept));
  await expect(won(page)).toHaveText('Solved!');
  await page.goto('#/trails');
  await expect(page.getByRole('link', { name: 'Trail 36. Solved', exact: true })).toBeVisible();
  await expectSound(page);
});

test('a double that has no room is shown against what is in its way', async ({ page }) => {
  await open(page, 33);
  await lay(page, [
    { tile: '5-0', to: [3, 4] },
    { tile: '5-2', to: [2, 3] },
    { tile: '6-2', to: [1, 2] },
  ]);
  await expect(page.getByRole('status')).toContainText(
    'Stuck: there is no room for the double. Only the middle of a double may lie on a mark.',
  );
});

test('a hint outlasts a turn of the phone, and points at the same mark', async ({ page }) => {
  await open(page, 110);
  await page.locator('[data-action="hint"]').tap();
  await expect(page.getByRole('status')).toContainText('on the marked 3. Mark 3 at row 4 column 8.');
  await page.setViewportSize(SCREENS.turned);
  await expect(page.getByRole('status')).toContainText('on the marked 3. Mark 3 at row 1 column 4.');
});

test('a chapter ends with its last unsolved trail, and a jump in the course is named', async ({ page }) => {
  const solved = Array.from({ length: 20 }, (_, index) => String(index + 1)).filter((id) => id !== '2');
  await page.addInitScript(
    (text) => localStorage.setItem('dominoes:trails', text),
    JSON.stringify({ version: 1, solved }),
  );
  await open(page, 2);
  await lay(page, solutionOf(COURSE[1]!));
  await expect(won(page)).toContainText('That ends the chapter “Corners”.');
  await page.getByRole('button', { name: 'Trail 21' }).tap();
  await expect(page).toHaveURL(/trails\/21$/);
  await open(page, 20);
  await lay(page, solutionOf(COURSE[19]!));
  await expect(won(page)).toHaveText('Solved without a hint!');
});

test('the day’s trail counts under Today', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await open(page, 'today');
  await lay(page, solutionOf(trailOfDay(Date.UTC(2027, 0, 4) / 86_400_000)));
  await page.locator('[data-action="continue"]').tap();
  await expect(page.getByRole('link', { name: 'The day’s trail' })).toContainText('Solved without a hint');
  await page.goto('#/');
  await expect(page.getByRole('link', { name: 'Today' })).toContainText('1 of 3 done');
});

test('a mark that is covered wrongly is said to be, and the clock shows only when asked for', async ({ page }) => {
  await open(page, 27);
  await lay(page, [
    { tile: '5-2', to: [1, 5] },
    { tile: '5-0', to: [2, 4] },
  ]);
  await expect(page.getByRole('status')).toContainText('The marked 0 is under another number.');
  await expect(page.getByText('Mark 0 at row 6 column 3, covered wrongly.')).toBeAttached();
  await expect(page.getByRole('timer')).toHaveCount(0);
  await page.getByRole('button', { name: 'Help and link' }).tap();
  await expect(page.getByRole('textbox')).toHaveValue(/#\/trails\/27$/);
  await page.getByRole('switch', { name: 'Show a clock' }).tap();
  await expect(page.getByRole('timer')).toHaveText(/^0:\d\d$/);
});

test('a link with a full stop opens its trail, and one that is cut short opens none', async ({ page }) => {
  for (const [id, title] of [
    ['12.', 'Trail 12'],
    ['endless/12/level-2).', 'Endless trail 12'],
    ['endless/12/level-', 'No such trail'],
    ['endless/1', 'No such trail'],
    ['121', 'No such trail'],
    ['day/2026-02-3', 'Calendar'],
  ]) {
    await page.goto(`#/trails/${id}`);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(title!);
  }
});
