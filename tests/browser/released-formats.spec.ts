import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { REGISTRY } from '../../src/storage/registry';
import { expectPhase, HAND, playUntil, STILL_PAGE, storedEntries, storedItems, TABLE, tilesIn } from './support/play';
import { expect, test } from './support/test';

/** What a player stored with each released format. These files are never edited. */

interface Dump {
  localStorage: Record<string, string>;
  database: {
    name: string;
    version: number;
    stores: Record<
      string,
      { keyPath: string; indexes: string[] | Record<string, string | string[]>; values: object[] }
    >;
  };
}

const STORAGE_1: Dump = JSON.parse(readFileSync('tests/fixtures/storage-1.json', 'utf8'));

function install({ localStorage: documents, database }: Dump) {
  Object.entries(documents).forEach(([key, text]) => localStorage.setItem(key, text));
  const opening = indexedDB.open(database.name, database.version);
  opening.onupgradeneeded = () => {
    for (const [name, { keyPath, indexes, values }] of Object.entries(database.stores)) {
      const store = opening.result.createObjectStore(name, { keyPath });
      const paths = Array.isArray(indexes) ? indexes.map((index) => [index, index] as const) : Object.entries(indexes);
      paths.forEach(([index, path]) => store.createIndex(index, path));
      values.forEach((value) => store.put(value));
    }
  };
  return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
}

async function expectAllOfVersion1(page: Page) {
  await page.goto('./?pace=instant#/matches');
  await expect(page.locator('.match-row')).toHaveText([
    /Classic · 3 players · Mixed.*Round 1/,
    /All Fives.*Lost · 20 – 25/,
  ]);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'blue');
  expect(await storedEntries(page)).toEqual(STORAGE_1.database.stores.matches!.values);
  await page.getByRole('link', { name: /All Fives/ }).click();
  await expectPhase(page, 'match-over');
  await page.goto('./#/statistics');
  await expect(page.getByText('5.02 points a choice, over 5 choices')).toBeVisible();
  await page.goto('./?puzzle=placement');
  await expect(page).toHaveURL(/placement\/2$/);

  await page.goto('./');
  await expect(page.getByRole('button', { name: /^Play/ })).toContainText('All Fives');
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(page.locator(`${TABLE} [data-tile]`)).toHaveCount(11);
  await expect(page.locator('.seats-own')).toContainText('Zoé');
  await playUntil(page, ['round-over']);
}

test('storage of version 1 opens whole', async ({ page }) => {
  await page.route('**/still', (route) => route.fulfill(STILL_PAGE));
  await page.goto('./still');
  await page.evaluate(install, STORAGE_1);
  await expectAllOfVersion1(page);
});

test('a backup of version 1 restores whole', async ({ page }) => {
  await page.goto('./#/matches');
  await page.locator('input[name="backup"]').setInputFiles('tests/fixtures/backup-1.json');
  await expect(page.getByText('2 matches added')).toBeVisible();
  await expectAllOfVersion1(page);
});

const D190C67: Dump = JSON.parse(readFileSync('tests/fixtures/storage-d190c67.json', 'utf8'));

async function expectAllOfD190c67(page: Page, beaten: string[]) {
  const { stores } = D190C67.database;
  await page.goto('./?pace=instant#/matches');
  await expect(page.locator('.match-row')).toHaveCount(5);
  await expect(page.locator('.match-row .tag')).toHaveText(['Simpler bot', 'Shared']);
  expect([await storedEntries(page), await storedItems(page, 'reviews')]).toEqual([
    stores.matches!.values,
    stores.reviews!.values,
  ]);
  const now = await page.evaluate(() => ({ ...localStorage }));
  for (const key of ['settings', 'progress', 'daily', 'hands'].map((name) => `dominoes:${name}`))
    expect(JSON.parse(now[key] ?? '{}')).toMatchObject(JSON.parse(D190C67.localStorage[key]!));
  const known = [...REGISTRY.documents.map(({ name }) => `dominoes:${name}`), ...REGISTRY.otherKeys];
  expect(Object.keys(now).filter((key) => !known.some((start) => key.startsWith(start)))).toEqual([]);

  await page.goto('./#/ladder');
  await expect(page.getByRole('button', { name: /Crown$/ })).toHaveText(beaten.map((name) => new RegExp(name)));
  await page.goto('./#/daily/2026-12-29');
  await expectPhase(page, 'match-over');
  // The challenge is resumed, with its hand as it was arranged.
  await page.goto('./?challenge=abc&players=3&seed=fixture&bots=easy');
  await expect.poll(() => tilesIn(page, HAND)).toEqual(['6-4', '4-1', '4-0', '3-1', '1-0']);
}

test('what d190c67 stored opens whole, and a deleted win gets its mark back', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-31');
  await page.route('**/still', (route) => route.fulfill(STILL_PAGE));
  await page.goto('./still');
  await page.evaluate(install, D190C67);
  await expectAllOfD190c67(page, ['Gus', 'Bruno']);
  await page.goto('./#/matches');
  await page.getByRole('button', { name: /^Bring back/ }).click();
  await expect(page.locator('.match-row')).toHaveCount(6);
  expect(await storedItems(page, 'reviews')).toHaveLength(2);
});

test('a backup of d190c67 restores whole', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-31');
  await page.goto('./#/matches');
  await page.locator('input[name="backup"]').setInputFiles('tests/fixtures/backup-d190c67.json');
  await expect(page.getByText('5 matches added')).toBeVisible();
  await expectAllOfD190c67(page, ['Gus']);
});

const STARS: Dump = JSON.parse(readFileSync('tests/fixtures/stars-d190c67.json', 'utf8'));

test('the Stars matches of d190c67 move to the child’s corner, whole', async ({ page }) => {
  const { values } = STARS.database.stores.matches!;
  await page.route('**/still', (route) => route.fulfill(STILL_PAGE));
  await page.goto('./still');
  await page.evaluate(install, STARS);
  await page.goto('./?pace=instant#/matches');
  await expect(page.getByText('No matches yet')).toBeVisible();
  await page.goto('./#/');
  await page.locator('[data-action="stars"]').waitFor();
  await expect(page.locator('[data-action="resume"]')).toHaveCount(0);
  await page.goto('./#/stars');
  await expect(page.locator('[data-animal="easy"]')).toHaveAttribute('data-faces', '1');
  await page.getByRole('button', { name: 'For grown-ups' }).click();
  await expect(page.locator('.match-row')).toHaveCount(values.length);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Continue' }).press('Enter');
  await expectPhase(page, 'your-turn');
  expect(await storedEntries(page)).toEqual(values);
});
