import { rulesOf } from '../../src/engine';
import { randomMatch } from '../support/games';
import { expectSound } from './support/audit';
import { openMatch } from './support/play';
import { expect, SCREENS, test } from './support/test';

test.use({ viewport: SCREENS.desk });

/** Each screen with two of its parts that a phone shows one below the other. */
const PAGES = [
  ['/puzzles', '.path-up-next', '.path-kinds'],
  ['/statistics', 'section:has(.stats-table progress)', 'section >> nth=-1'],
  ['/ladder', '.ladder-rung >> nth=0', '.ladder-rung >> nth=3'],
] as const;

test('on a desk the review and the pages stand in columns', async ({ page }) => {
  async function expectColumns(first: string, second: string) {
    const left = (await page.locator(first).boundingBox())!;
    const right = (await page.locator(second).boundingBox())!;
    expect(right.x).toBeGreaterThanOrEqual(left.x + left.width);
    expect(right.y).toBeLessThan(left.y + left.height);
    expect(right.x + right.width - left.x).toBeGreaterThan(0.55 * SCREENS.desk.width);
    await expectSound(page);
  }

  await openMatch(page, randomMatch(rulesOf({ players: 2, handSize: 3, draw: 'none', target: 25 }), 1));
  await page.getByRole('button', { name: 'It is mine' }).click();
  await page.getByRole('link', { name: /^Review/ }).click();
  await expectColumns('.review-sums > :first-child', '.review-sums > :last-child');

  for (const [path, first, second] of PAGES) {
    await page.goto(`./?pace=instant#${path}`);
    await expectColumns(first, second);
  }
});
