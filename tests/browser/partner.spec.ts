import { playUntil } from './support/play';
import { expect, test } from './support/test';

test('after a round the partner explains its moves', async ({ page }) => {
  await page.goto('./?pace=instant&preset=dominican&seed=5&bots=medium');
  await playUntil(page, ['round-over']);
  await page.getByRole('button', { name: /^Ask .+ why$/ }).click();
  await expect(
    page
      .getByRole('dialog')
      .getByRole('heading', { name: /^I played the/ })
      .first(),
  ).toBeVisible();
});

test('a partner that was picked is kept, whatever the opponents', async ({ page }) => {
  const pickerOf = (name: RegExp) => page.getByRole('group', { name }).first();
  async function openTeams() {
    await page.goto('./?pace=instant#/setup');
    await page.getByRole('radio', { name: 'Dominican' }).click();
  }
  await openTeams();
  await pickerOf(/partner/i)
    .getByRole('radio', { name: /Fox/ })
    .click();
  await page.goto('about:blank');
  await openTeams();
  await pickerOf(/opponents/i)
    .getByRole('radio', { name: /Pig/ })
    .click();
  await expect(pickerOf(/partner/i).getByRole('radio', { name: /Fox/ })).toBeChecked();
});
