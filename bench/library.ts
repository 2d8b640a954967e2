import type { Page } from '@playwright/test';
import { at, presetRules, range } from '../src/engine';
import { toEntry } from '../src/storage/entry';
import { summarise } from '../src/storage/summary';
import { putEntries } from '../tests/browser/support/play';
import { randomMatch } from '../tests/support/games';
import { savedOf } from '../tests/support/library';
import { withBrowser, type OpenTab } from './browser';
import { quantile } from './quantile';

/** What 5,000 finished matches do to the start, and how long the screens that read them take. */

const MATCHES = 5000;
const BATCH = 500;
const STARTS = 15;

async function profile(openTab: OpenTab, count: number): Promise<Page> {
  const { page } = await openTab();
  await page.addInitScript(() => {
    const marks = { home: '.way', statistics: '[data-area="statistics"]', matches: '.match-row' };
    new MutationObserver(() => {
      for (const [name, selector] of Object.entries(marks))
        if (document.querySelector(selector)) performance.mark(name);
    }).observe(document, { childList: true, subtree: true });
  });
  await timeTo(page, 'home');
  const matches = range(100).map((seed) => randomMatch(presetRules('classic', 2 + (seed % 3)), seed));
  for (let first = 0; first < count; first += BATCH) {
    const saved = range(BATCH).map((index) => ({
      ...savedOf(`m${first + index}`, at(matches, index % 100)),
      updatedAt: first + index,
    }));
    await putEntries(page, saved.map(toEntry));
    await putEntries(
      page,
      saved.flatMap((each) => summarise(each) ?? []),
      'summaries',
    );
  }
  return page;
}

/** From the start of a page load until the screen's content is there. */
async function timeTo(page: Page, screen: 'home' | 'statistics' | 'matches'): Promise<number> {
  await page.goto('about:blank');
  await page.goto(screen === 'home' ? './' : `./#/${screen}`);
  const time = await page.waitForFunction((name) => performance.getEntriesByName(name)[0]?.startTime, screen);
  const milliseconds = (await time.jsonValue()) ?? NaN;
  await page.waitForTimeout(500);
  return milliseconds;
}

await withBrowser(async (openTab) => {
  const [empty, full] = [await profile(openTab, 0), await profile(openTab, MATCHES)];
  const times: Record<'empty' | 'full', number[]> = { empty: [], full: [] };
  for (let start = 0; start < STARTS; start++) {
    times.empty.push(await timeTo(empty, 'home'));
    times.full.push(await timeTo(full, 'home'));
  }
  const [without, withAll] = [quantile(times.empty, 0.5), quantile(times.full, 0.5)];
  console.log(
    `Start with no match and with ${MATCHES}   ${without.toFixed(0)} and ${withAll.toFixed(0)} ms: ×${(withAll / without).toFixed(2)} (at most 1.2)`,
  );
  console.log(
    `Statistics, from a page load        ${(await timeTo(full, 'statistics')).toFixed(0)} ms (at most 1,000)`,
  );
  console.log(`Matches, from a page load           ${(await timeTo(full, 'matches')).toFixed(0)} ms`);
});
