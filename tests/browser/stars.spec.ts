import type { Page } from '@playwright/test';
import { expectSound } from './support/audit';
import { clickMove, expectPhase, HAND, nextPhase, playUntil, storedEntries, tilesIn } from './support/play';
import { expect, test } from './support/test';

test.use({ hasTouch: true });

const STARS = '[data-action="stars"]';
const PLAY = '[data-action="play-stars"]';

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
  await page.locator(STARS).waitFor();
  const home = await page.locator('main').innerText();
  await page.evaluate(() => document.body.style.setProperty('-webkit-text-fill-color', 'transparent'));
  await page.locator(STARS).tap();
  await page.locator(PLAY).tap();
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
  const prizes = await page.locator('[data-part="prize"]').count();
  expect(prizes).toBe(await page.locator('[data-outcome="won"]').count());
  expect((await storedEntries(page))[0]!.record.levels).toEqual([null, 'easy']);

  await page.locator('[data-action="back"]').tap();
  await expect(page.locator('[data-animal="easy"]')).toHaveAttribute('data-faces', String(prizes));
  await expectSound(page);
  await page.getByRole('button', { name: 'For grown-ups' }).press('Enter');
  await page.getByText('Leave the children’s corner').press('Enter');
  await page.locator('[data-action="leave"]').press('Enter');
  await expect(page.locator('main')).toHaveText(home, { useInnerText: true });
});

test('the pile draws, no control leads away but the house, and the corner leads back to the same tiles', async ({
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
  await page.locator(PLAY).tap();
  await expect.poll(() => tilesIn(page, HAND)).toEqual(hand);
  expect(await storedEntries(page)).toHaveLength(1);
});
