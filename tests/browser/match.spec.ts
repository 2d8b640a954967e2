import { matchWinners, readRecordValue, scoresOf } from '../../src/engine';
import { recordWithMoves } from '../support/records';
import {
  clickMove,
  CONTINUE,
  expectPhase,
  HAND,
  linkOf,
  nextPhase,
  playUntil,
  storedEntries,
  TABLE,
  tilesIn,
  WAIT,
} from './support/play';
import { expect, test } from './support/test';

for (const table of ['players=2', 'players=3&bots=easy', 'players=6', 'players=4&teams=true&bots=hard']) {
  test(`a whole match by clicking: ${table}`, async ({ page }) => {
    await page.goto(`./?${table}&seed=11&target=25&pace=instant`);
    await expectPhase(page, 'rules');
    await playUntil(page, ['match-over']);

    const [entry, ...others] = await storedEntries(page);
    const record = readRecordValue(entry!.record);
    if (!record.ok) throw new Error(record.error.code);
    expect([entry!.status, others, matchWinners(record.value.match)?.length]).toEqual(['finished', [], 1]);
    await page.getByRole('button', { name: /^Score sheet/ }).click();
    await expect(page.locator('tfoot td')).toHaveText(scoresOf(record.value.match).map(String));
    await expect(page.locator('.notices-notice')).toHaveCount(0);
  });
}

test('a reload in mid-round shows the same table, and play goes on', async ({ page }) => {
  await page.goto('./?players=3&seed=2&pace=instant');
  await playUntil(page, ['your-turn']);
  for (let move = 0; move < 3; move++) await clickMove(page).then(() => nextPhase(page));
  const look = () =>
    page
      .locator('[data-tile]')
      .evaluateAll((tiles) =>
        tiles.map((tile) => tile.getAttribute('data-tile') + JSON.stringify(tile.getBoundingClientRect())),
      );
  const before = await look();
  await page.reload();
  await expectPhase(page, 'your-turn');
  await expect.poll(look).toEqual(before);
  await playUntil(page, ['round-over']);
  expect(await storedEntries(page)).toHaveLength(1);
});

test('Play starts a match, Back leaves it, and Home then leads with Continue', async ({ page }) => {
  await page.goto('./?pace=instant');
  await page.getByRole('button', { name: /^Play/ }).click();
  await expect(page.getByText('Fewest points win')).toBeVisible();
  await playUntil(page, ['your-turn']);
  const hand = await tilesIn(page, HAND);
  expect((await storedEntries(page))[0]!.record.seed).toMatch(/^[0-9a-f]{32}$/);
  await page.goBack();
  await expect(page.getByRole('button').first()).toHaveText(/Continue Against Pico · Classic · Bout: 0 – 0$/);
  await page.getByRole('button').first().click();
  await expect.poll(() => tilesIn(page, HAND)).toEqual(hand);
});

test('a wrong value in a link opens the setup with a message', async ({ page }) => {
  await page.goto('./?players=9&colour=red');
  await expect(page.getByRole('heading', { name: 'New match' })).toBeVisible();
  await expect(page.getByText('"players" must be a whole number from 2 to 6, not 9')).toBeVisible();
});

test('a record in a link opens beside the saved matches, and a bad one says why', async ({ page }) => {
  await page.goto(`./?pace=instant${linkOf(recordWithMoves('5-5', '5-3'))}`);
  await expect.poll(() => tilesIn(page, TABLE)).toEqual(['5-5', '5-3']);
  await page.goto(`./${linkOf(recordWithMoves())}`);
  await expect.poll(() => tilesIn(page, HAND)).toHaveLength(3);
  await page.goto(`./${linkOf(recordWithMoves('5-5', '4-4'))}`);
  await expect(page.getByText('Round 1, move 2: 4-4 fits no open end (open: 5)')).toBeVisible();
  expect(await storedEntries(page)).toHaveLength(2);
});

test('a dead worker does not stop a match', async ({ page, errors }) => {
  await page.route('**/bot.worker-*', (route) => route.abort());
  await page.goto('./?players=3&bots=expert&seed=11&target=10&pace=instant');
  await playUntil(page, ['match-over']);
  await expect(page.getByText('a simpler one moved for it')).toBeVisible();
  errors.length = 0;
});

test('the guided round teaches each step, outlasts a reload, and leads to a match', async ({ page }) => {
  await page.goto('./?pace=instant');
  await page.getByRole('link', { name: /Never played/ }).click();
  await page.getByRole('button', { name: 'Let’s play' }).click();
  const guide = page.getByRole('complementary', { name: 'Your first round' });
  for (const step of [
    'numbers match',
    'you draw',
    'is a double',
    'Which of your',
    'you draw',
    'branch',
    'you pass',
    'you are out',
  ]) {
    if (step === 'you pass') await page.reload();
    await expect(guide).toContainText(step);
    await expect(page.locator(`${WAIT}, [data-fits]`)).toHaveCount(1);
    if (step === 'branch') {
      await page.locator('[data-fits]').click();
      await expect(page.locator('.table-place')).toHaveCount(3);
      await page.locator('.table-place').first().click();
    } else await clickMove(page);
    await nextPhase(page);
  }
  await expect(guide).toContainText('Pico adds the 10 pips');
  await page.locator(CONTINUE).click();
  await expectPhase(page, 'rules');
  await page.goBack();
  await expect(page.getByRole('button', { name: /^Play Classic · Bout · 2 players · Pico the Chick/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Never played/ })).toHaveCount(0);
});

test('at the normal pace the phase tells of the first deal only once the hand is there', async ({ page }) => {
  await page.goto('./?players=2&lead=rotate&seed=1');
  await expectPhase(page, 'rules');
  const heldOnTurn = page.evaluate(
    () =>
      new Promise((resolve) => {
        const game = document.querySelector<HTMLElement>('[data-phase]')!;
        new MutationObserver(() => {
          if (game.dataset.phase === 'your-turn') resolve(game.querySelectorAll('[data-area="hand"] button').length);
        }).observe(game, { attributeFilter: ['data-phase'] });
      }),
  );
  await page.locator(CONTINUE).click();
  expect(await heldOnTurn).toBe(7);
});

test('the browser’s Back closes a sheet first, and then leaves the match', async ({ page }) => {
  await page.goto('./?pace=instant');
  await page.getByRole('button', { name: /^Play/ }).click();
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Menu' })).toBeFocused();
  await page.evaluate(() => history.back());
  await expect(page.locator('.home')).toBeVisible();
});

test('the setup keeps a chosen target under another game, and its choices over Back', async ({ page }) => {
  const choice = (name: string) => page.getByRole('radio', { name, exact: true });
  await page.goto('./?pace=instant');
  await page.locator('a[href="#/setup"]').click();
  for (const name of ['200', 'Otto the Owl', 'Partners']) await choice(name).first().click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Name 1');
  await page.goBack();
  await page.locator('a[href="#/setup"]').click();
  for (const name of ['200', 'Partners']) await expect(choice(name)).toBeChecked();
  await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('Name 1');
  await choice('First steps').click();
  await expect(choice('25')).toBeChecked();
});
