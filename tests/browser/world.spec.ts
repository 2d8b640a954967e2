import { ar } from '../../src/i18n/ar';
import { en } from '../../src/i18n/en';
import { pt } from '../../src/i18n/pt';
import { ru } from '../../src/i18n/ru';
import { CONTINUE, HAND, playUntil } from './support/play';
import { expect, test } from './support/test';

for (const [preset, lang, t] of [
  ['brazilian', 'pt', pt],
  ['kozel', 'ru', ru],
  ['fives-and-threes', 'en', en],
] as const) {
  test(`a match of ${preset} is played to its end in its own language`, async ({ page }) => {
    const target = process.env.LONG ? '' : `&target=${preset === 'brazilian' ? 2 : 14}`;
    await page.goto(`./?preset=${preset}&lang=${lang}&seed=4&bots=medium&pace=instant${target}`);
    await expect(page.getByText(t.options.presets[preset].name).first()).toBeVisible();
    await playUntil(page, ['match-over']);
    await expect(page.getByRole('button', { name: t.game.standings.rematch })).toBeVisible();
    if (preset === 'kozel') await expect(page.getByText(/козлы/)).toBeVisible();
  });
}

test.describe('in Egypt', () => {
  test.use({ locale: 'ar-EG' });

  for (const size of [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
  ]) {
    test(`the page runs right to left at ${size.width} px, but the order of play and a tile's name do not`, async ({
      page,
    }) => {
      await page.setViewportSize(size);
      await page.goto('./?preset=partners&seed=4&pace=instant');
      await page.locator(CONTINUE).click();
      await page.locator(HAND).waitFor();
      await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
      const leftOf = async (seat: number) => (await page.locator(`[data-seat="${seat}"]`).boundingBox())!.x;
      expect(await leftOf(1)).toBeGreaterThan(await leftOf(3));

      const sentence = ar.game.table.lead('6-3').replace('6', '٦').replace('3', '٣');
      const [six, three] = await page.evaluate((text) => {
        const node = document.body.appendChild(new Text(text));
        return ['٦', '٣'].map((digit) => {
          const range = new Range();
          range.setStart(node, text.indexOf(digit));
          range.setEnd(node, text.indexOf(digit) + 1);
          return range.getBoundingClientRect().x;
        });
      }, sentence);
      expect(six).toBeLessThan(three!);
    });
  }
});
