import type { Page } from '@playwright/test';
import { presetRules, range } from '../../../src/engine';
import { summarise } from '../../../src/storage/summary';
import { randomMatch } from '../../support/games';
import { savedOf } from '../../support/library';
import { putEntries } from './play';

const DAY_MS = 86_400_000;

/** Every fifth match is assisted, and every other one has a reviewed round. */
export async function storeMatches(page: Page, count: number) {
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
  await putEntries(page, summaries, 'summaries');
  await putEntries(page, reviews, 'reviews');
}
