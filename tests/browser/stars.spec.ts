import type { Page } from '@playwright/test';
import { expectSound } from './support/audit';
import { clickMove, expectPhase, HAND, nextPhase, playUntil, storedEntries, tilesIn } from './support/play';
import { expect, test } from './support/test';

test.use({ hasTouch: true });

const STARS = '[data-action="stars"]';

/** Where the pointing hand's fingertip is. */
async function fingertip(page: Page) {
  const spot = await page.waitForFunction(() => {
    const hand = document.querySelector<HTMLElement>('.stars-pointing-hand');
    return (
      hand &&
      !document.querySelector('[data-phase="waiting"]') && [parseFloat(hand.style.left), parseFloat(hand.style.top)]
    );
  });
  return (await spot.jsonValue()) as [number, number];
}

test('Stars is played from Home to its end with no text, by pressing where the hand points', async ({ page }) => {
  await page.goto('./?pace=instant');
  const play = await page.getByRole('button', { name: /^Play/ }).textContent();
  await page.evaluate(() => document.body.style.setProperty('-webkit-text-fill-color', 'transparent'));
  await page.locator(STARS).tap();
  const pressed = new Set<string>();
  while ((await nextPhase(page)) !== 'match-over') {
    const [x, y] = await fingertip(page);
    pressed.add(
      await page.evaluate(
        (at) => document.elementFromPoint(at.x, at.y)!.closest('button, .status-pile')!.classList[0]!,
        {
          x,
          y,
        },
      ),
    );
    await page.mouse.click(x, y);
  }
  expect([...pressed]).toEqual(expect.arrayContaining(['button', 'hand-held']));
  await expect(page.locator('[data-won] [data-part="marks"] .stars-won')).toHaveCount(3);
  await expect(page.locator('[data-stage] a:visible')).toHaveCount(0);
  expect((await storedEntries(page))[0]!.record.levels).toEqual([null, 'easy']);

  await page.locator('[data-action="back"]').tap();
  await expect(page.getByRole('button', { name: /^Play/ })).toHaveText(play!);
  await page.getByRole('link', { name: 'Statistics' }).tap();
  await expect(page.locator('[data-area="statistics"] .counters')).toHaveCount(0);
});

test('the pile draws, no control leads away but Home, and the picture leads back to the same tiles', async ({
  page,
}) => {
  await page.goto('./?preset=stars&seed=3&pace=instant');
  await expectPhase(page, 'rules');
  await expectSound(page);
  while ((await playUntil(page, ['your-turn']), (await page.locator('[data-wanted]').count()) === 0))
    await clickMove(page);
  const before = await tilesIn(page, HAND);
  await page.mouse.click(...(await fingertip(page)));
  await expect.poll(async () => (await tilesIn(page, HAND)).length).toBe(before.length + 1);
  await expectSound(page);
  await expect(page.locator('[data-stage] a:visible, .frame-bar button')).toHaveCount(2);

  const hand = await tilesIn(page, HAND);
  await page.locator('[data-action="back"]').tap();
  await page.locator(STARS).tap();
  await expect.poll(() => tilesIn(page, HAND)).toEqual(hand);
  expect(await storedEntries(page)).toHaveLength(1);
});
