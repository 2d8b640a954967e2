import { expectAccessible, expectNothingClipped } from './support/audit';
import { storeMatches } from './support/history';
import { expect, test } from './support/test';

test('statistics start empty, then show wins, mistakes and luck on a phone', async ({ page }) => {
  await page.goto('./#/statistics');
  await expect(page.getByRole('heading', { name: 'Nothing to count yet' })).toBeVisible();
  await expectAccessible(page);

  await storeMatches(page, 300);
  await page.reload();
  await expect(page.locator('[data-area="statistics"]')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'On your own (240)' })).toBeChecked();
  await expect(page.getByRole('row', { name: /^Partners 80 / })).toBeVisible();
  await expect(page.getByText('On average 0.75 points a choice, over 480 choices.')).toBeVisible();
  await page.getByText('Show as a table').click();
  await expect(page.getByRole('table', { name: 'Cost of mistakes' }).getByRole('row')).toHaveCount(21);
  await expectAccessible(page);
  await expectNothingClipped(page);

  await page.getByRole('radio', { name: 'Assisted (60)' }).check();
  await expect(page.getByRole('row', { name: /^Partners 20 / })).toBeVisible();
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expectNothingClipped(page);
});
