import { expectAccessible, expectNothingClipped } from './support/audit';
import { expect, test } from './support/test';

test.beforeEach(async ({ page }) => {
  await page.goto('./?pace=instant#/rules');
  await expect(page.locator('h1')).toHaveText('Rules');
});

test('the rules can be read by everyone, and their contents lead to a chapter', async ({ page }) => {
  await page.getByText('On this page', { exact: true }).click();
  await expectAccessible(page);
  await expectNothingClipped(page);
  await page.getByRole('button', { name: 'The score' }).press('Enter');
  const heading = page.getByRole('heading', { name: 'The score' });
  await expect(heading).toBeFocused();
  await expect(heading).toBeInViewport();
  await expect(page.getByRole('row', { name: /^Cat/ })).toContainText('10 + 3 = 13');
  await expect(page.getByRole('link', { name: 'Learn in a guided round' })).toHaveAttribute('href', '#/learn');

  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expectNothingClipped(page);
});

test('each rule of laying is shown right first, then wrong', async ({ page }) => {
  const verdicts = await page
    .locator('.rulebook-pairs')
    .evaluateAll((rules) =>
      rules.map((rule) => [...rule.querySelectorAll('strong')].map((word) => word.textContent).join()),
    );
  expect(verdicts).toEqual(['Right,Wrong', 'Right,Wrong', 'Right,Wrong,Wrong,Wrong', 'Right,Wrong', 'Right,Wrong']);
});

test('the rules print black on white, with their pictures and without controls', async ({ page }) => {
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expect(page.locator('.rulebook section p').first()).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('.rulebook :is(a, button):visible')).toHaveCount(0);
  await expect(page.locator('.rulebook-set .domino:visible')).toHaveCount(28);
  await expect(page.locator('.board .domino').first()).toBeVisible();
});

test('Back returns to the place where the rules were left', async ({ page }) => {
  const link = page.getByRole('link', { name: 'Practise placing tiles' });
  await link.scrollIntoViewIfNeeded();
  const { y } = (await link.boundingBox())!;
  await link.click();
  await expect(page.locator('.rulebook')).toHaveCount(0);
  await page.locator('[data-action="back"]').click();
  await expect(link).toBeFocused();
  await expect.poll(async () => (await link.boundingBox())!.y).toBeCloseTo(y, -1);
});
