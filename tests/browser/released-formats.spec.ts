import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectPhase, playUntil, STILL_PAGE, storedEntries, TABLE } from './support/play';
import { expect, test } from './support/test';

/** What a player stored with each released format. These files are never edited. */

interface Dump {
  localStorage: Record<string, string>;
  database: {
    name: string;
    version: number;
    stores: Record<string, { keyPath: string; indexes: string[]; values: object[] }>;
  };
}

const STORAGE_1: Dump = JSON.parse(readFileSync('tests/fixtures/storage-1.json', 'utf8'));

function install({ localStorage: documents, database }: Dump) {
  Object.entries(documents).forEach(([key, text]) => localStorage.setItem(key, text));
  const opening = indexedDB.open(database.name, database.version);
  opening.onupgradeneeded = () => {
    for (const [name, { keyPath, indexes, values }] of Object.entries(database.stores)) {
      const store = opening.result.createObjectStore(name, { keyPath });
      indexes.forEach((index) => store.createIndex(index, index));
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
