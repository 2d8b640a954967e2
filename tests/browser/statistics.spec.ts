import type { Page } from '@playwright/test';
import { presetRules, range } from '../../src/engine';
import { summarise } from '../../src/storage/summary';
import { randomMatch } from '../support/games';
import { savedOf } from '../support/library';
import { expectAccessible, expectNothingClipped } from './support/audit';
import { expect, test } from './support/test';

const DAY_MS = 86_400_000;

/** Every fifth match is assisted, and every other one has a reviewed round. */
function storeMatches(page: Page, count: number) {
  const models = (['classic', 'partners', 'all-fives'] as const).map((name) =>
    summarise(savedOf(name, randomMatch(presetRules(name), name))),
  );
  const summaries = range(count).map((index) => ({
    ...models[index % models.length]!,
    id: `m${index}`,
    seed: `seed ${index}`,
    finishedAt: Date.UTC(2027, 0, 1) + index * DAY_MS,
    assisted: index % 5 === 0,
  }));
  const reviews = summaries
    .filter((_, index) => index % 2 === 0)
    .map(({ id }) => ({ id, rounds: [{ round: 0, choices: 4, cost: 3 }] }));
  return page.evaluate(
    (stores) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('dominoes');
        opening.onerror = reject;
        opening.onsuccess = () => {
          const writing = opening.result.transaction(Object.keys(stores), 'readwrite');
          for (const [name, items] of Object.entries(stores)) items.forEach((it) => writing.objectStore(name).put(it));
          writing.oncomplete = resolve;
          opening.result.close();
        };
      }),
    { summaries, reviews },
  );
}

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
