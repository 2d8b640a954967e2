import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { readDay } from '../../src/progress/days';
import { dealOfDay, dealtMatch } from '../../src/puzzles/daily';
import { expectSound } from './support/audit';
import {
  clickMove,
  expectPhase,
  HAND,
  nextPhase,
  playUntil,
  storedEntries,
  TABLE,
  tilesIn,
  WAIT,
} from './support/play';
import { expect, test } from './support/test';

// It is already the next day in Greenwich, and the deal must follow the device.
test.use({ timezoneId: 'America/Havana' });
test.beforeEach(({ page }) => page.clock.setFixedTime('2027-03-03T22:30:00-05:00'));

const handOf = (date: string) => dealtMatch(dealOfDay(readDay(date)!).seed).rounds[0]!.hands[0];

async function lastTile(page: Page) {
  await page.locator(`${WAIT}, ${HAND} [data-fits]`).last().click();
  if (await page.locator('.table-place').count()) await page.locator('.table-place').first().click();
}

test('the day’s deal is resumed, its first try counts, and it is no match', async ({ page }) => {
  await page.goto('./?pace=instant');
  await page.getByRole('link', { name: /^Today/ }).click();
  await page.getByRole('link', { name: /^The day’s deal/ }).click();
  await expectPhase(page, 'your-turn');
  expect(await tilesIn(page, HAND)).toEqual(handOf('2027-03-03'));
  await clickMove(page);
  await nextPhase(page);
  const table = await tilesIn(page, TABLE);
  await page.reload();
  await expect.poll(() => tilesIn(page, TABLE)).toEqual(table);

  await playUntil(page, ['match-over']);
  await expectSound(page);
  await expect(page.locator('.daily-row')).toHaveCount(5);
  const first = (await page.locator('[data-won] .daily-row > b').textContent())!;
  const signed = first.replace('won by ', '+').replace('lost by ', '-');
  await page.getByRole('link', { name: 'How Otto played it' }).click();
  await expect(page.getByText('This is where you parted.')).toBeVisible();
  await expectSound(page);
  await page.goBack();
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('heading', { name: 'Review of round 1' })).toBeVisible();
  await page.goBack();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expectPhase(page, 'your-turn');
  await playUntil(page, ['match-over'], lastTile);
  await expect(page.locator('[data-won] .daily-row > b')).not.toHaveText(first);
  await page.getByRole('button', { name: 'Share' }).click();
  const line = await page.getByRole('textbox').inputValue();
  expect(line).toContain(`2027-03-03: me ${signed} (Pico`);
  expect(line).toMatch(/#\/daily\/2027-03-03$/);
  expect(line).not.toMatch(/(?<!\d)\d-\d(?!\d)/);

  await page.reload();
  await expect(page.locator('[data-won] .daily-row > b')).toHaveText(first);
  await page.getByRole('button', { name: 'Calendar' }).click();
  await expect(page.locator('[data-date="2027-03-03"] b')).toHaveText(signed);
  await expectSound(page);
  await page.goto('./#/matches');
  const download = page.waitForEvent('download');
  await page.locator('[data-action="backup"]').click();
  const backup = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect([Object.keys(backup.daily.deals), await storedEntries(page)]).toEqual([['2027-03-03'], []]);
});

test('a past day can be played, and one that has not come or is no date says so', async ({ page }) => {
  await page.goto('./?pace=instant#/calendar');
  await expect(page.locator('[data-date="2027-03-04"]')).toBeDisabled();
  await page.getByRole('button', { name: 'Earlier month' }).click();
  await page.locator('[data-date="2027-02-14"]').click();
  await page.getByRole('link', { name: /^The day’s deal/ }).click();
  await expectPhase(page, 'your-turn');
  expect(await tilesIn(page, HAND)).toEqual(handOf('2027-02-14'));
  await page.goto('./#/puzzles/best-move/daily/2027-02-14');
  await expect(page.getByRole('heading', { name: 'Puzzle of 14 February' })).toBeVisible();
  await page.goto('./#/daily/2027-03-04');
  await expect(page.getByText('That day has not come yet')).toBeVisible();
  await page.goto('./#/day-review/2027-03-02/classic/expert');
  await expect(page.getByText('A round can be reviewed once it is over.')).toBeVisible();
  await page.goto('./#/daily/2027-03-02/chess');
  await expect(page.getByText('This address names no game')).toBeVisible();
  await page.goto('./#/daily/tomorrow');
  await expect(page.getByText('This address names no date')).toBeVisible();
});
