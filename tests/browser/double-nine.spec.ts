import { expectSound } from './support/audit';
import { HAND, playUntil } from './support/play';
import { expect, SCREENS, test } from './support/test';

for (const [name, viewport] of Object.entries({ phone: SCREENS.phone, turned: SCREENS.turned })) {
  test(`ten tiles of a double-nine set fit the hand: ${name}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto('./?preset=cuban&seed=2&pace=instant');
    await playUntil(page, ['your-turn']);
    const buttons = await page.locator(`${HAND} button`).all();
    expect(buttons).toHaveLength(10);
    for (const button of buttons) {
      await expect(button).toBeInViewport({ ratio: 1 });
      const { width, height } = (await button.boundingBox())!;
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await expectSound(page);
  });
}

test('every number has as many pips as it says, and a colour of its own', async ({ page }) => {
  await page.goto('./#/settings');
  await page.getByRole('switch', { name: 'Coloured pips' }).check();
  const halves = await page.locator('.settings-samples .domino-half').evaluateAll((all) =>
    all.map((half) => ({
      number: Number(half.classList[1]?.at(-1) ?? 0),
      pips: new Set(half.lastElementChild!.getAttribute('d')!.match(/M[^a]+/g)).size,
      colour: getComputedStyle(half).color,
    })),
  );
  expect(halves.map(({ pips }) => pips)).toEqual(halves.map(({ number }) => number));
  expect(new Set(halves.map(({ colour }) => colour)).size).toBe(10);
});
