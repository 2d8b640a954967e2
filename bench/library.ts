import { chromium, type Browser, type Page } from '@playwright/test';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchOptions } from '../scripts/chromium';
import { at, MEBIBYTE, presetRules, range, rewind, sum, withRound, type Match } from '../src/engine';
import { toEntry } from '../src/storage/entry';
import { APP, SCREENS, serve } from '../tests/browser/support/test';
import { randomMatch } from '../tests/support/games';
import { savedOf } from '../tests/support/library';
import { median } from './quantile';
import { FIRST_RELEASE, releasedApp } from './released';

/**
 * What a large library costs. `home`, `release` and `growth` choose parts, and numbers choose the sizes of `growth`:
 * `npm run bench -- library growth 2000 8000`.
 */

const MATCHES = 5000;
const UNFINISHED = 500;
const STARTS = 15;

const args = process.argv.slice(2);
const parts = args.filter((arg) => !Number(arg));
const sizes = args.map(Number).filter(Boolean);
const wants = (part: string): boolean => parts.length === 0 || parts.includes(part);

const scratch = mkdtempSync(join(tmpdir(), 'dominoes-library-'));
const finished = range(100).map((seed) => randomMatch(presetRules('classic', 2 + (seed % 3)), seed));
const unfinished = finished.map((match) => withRound(match, rewind(at(match.rounds, -1), 3)));

function backupOf(models: readonly Match[], count: number): string {
  const matches = range(count).map((index) =>
    toEntry({ ...savedOf(`m${index}`, at(models, index % models.length)), revision: 1, updatedAt: index }),
  );
  const [file, document] = [join(scratch, `${count}.json`), { version: 1 }];
  writeFileSync(
    file,
    JSON.stringify({ format: 'dominoes-backup', version: 1, settings: document, progress: document, matches }),
  );
  return file;
}

/** Flags the moment at which each screen's content is there, and each task that keeps the page from answering. */
function watchPage(): void {
  const marks = { home: '.way', statistics: '[data-area="statistics"]', matches: '.match-row' };
  new MutationObserver(() => {
    for (const [name, selector] of Object.entries(marks)) if (document.querySelector(selector)) performance.mark(name);
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((tasks) =>
    tasks.getEntries().forEach(({ duration }) => performance.mark('task', { detail: duration })),
  ).observe({ type: 'longtask' });
}

/** A profile on disk, as a player's is: a private window keeps its database in memory. */
async function withProfile<Value>(app: string, work: (page: Page) => Promise<Value>): Promise<Value> {
  const site = await serve(app);
  const context = await chromium.launchPersistentContext(mkdtempSync(join(scratch, 'profile-')), {
    ...launchOptions(),
    baseURL: site.url,
    viewport: SCREENS.phone,
    serviceWorkers: 'block',
    locale: 'en-GB',
  });
  try {
    context.setDefaultTimeout(600_000);
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await context.addInitScript('window.__name = (target) => target');
    await context.addInitScript(watchPage);
    return await work(await context.newPage());
  } finally {
    await context.close();
    await site.stop();
  }
}

/** From the start of a page load until the screen's content is there. */
async function timeTo(page: Page, screen: 'home' | 'statistics' | 'matches'): Promise<number> {
  await page.goto('about:blank');
  await page.goto(screen === 'home' ? './' : `./#/${screen}`);
  const time = await page.waitForFunction((name) => performance.getEntriesByName(name)[0]?.startTime, screen);
  const milliseconds = (await time.jsonValue()) ?? NaN;
  await page.waitForTimeout(400);
  return milliseconds;
}

/** Of all the browser's processes together, workers included. NaN where there is no /proc to ask. */
function residentMebibytes(processes: readonly number[]): number {
  try {
    const statuses = processes.map((id) => readFileSync(`/proc/${id}/status`, 'utf8'));
    return sum(statuses.map((status) => Number(/RssAnon:\s*(\d+)/.exec(status)?.[1]))) / 1024;
  } catch {
    return NaN;
  }
}

interface Cost {
  readonly seconds: number;
  readonly longestTaskMs: number;
  /** The peak, above what was in use before. */
  readonly mebibytes: number;
}

async function costOf(page: Page, work: () => Promise<unknown>): Promise<Cost> {
  const session = await (page.context().browser() as Browser).newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const processes = processInfo.map(({ id }) => id);
  const memory = [residentMebibytes(processes)];
  const sampling = setInterval(() => memory.push(residentMebibytes(processes) || 0), 50);
  await page.evaluate(() => performance.clearMarks('task'));
  const start = performance.now();
  await work();
  const seconds = (performance.now() - start) / 1000;
  clearInterval(sampling);
  const tasks = await page.evaluate(() =>
    performance.getEntriesByName('task').map((mark) => Number((mark as PerformanceMark).detail)),
  );
  return { seconds, longestTaskMs: Math.max(0, ...tasks), mebibytes: Math.max(...memory) - at(memory, 0) };
}

async function restore(page: Page, file: string): Promise<Cost> {
  await page.goto('./#/matches');
  await page.getByText('No matches yet').waitFor();
  return costOf(page, async () => {
    await page.locator('input[name="backup"]').setInputFiles(file);
    await page.waitForFunction(() => document.querySelector('.notices')?.textContent.includes('restored:'), null, {
      polling: 20,
    });
  });
}

async function backUp(page: Page, count: number): Promise<Cost> {
  await timeTo(page, 'matches');
  const downloading = page.waitForEvent('download');
  const cost = await costOf(page, async () => {
    await page.getByRole('button', { name: 'Save a backup' }).click();
    await (await downloading).path();
  });
  const { matches } = JSON.parse(readFileSync(await (await downloading).path(), 'utf8')) as { matches: unknown[] };
  if (matches.length !== count) throw new Error(`The backup holds ${matches.length} of ${count} matches`);
  return cost;
}

const TASKS = ['restore', 'backup'] as const;

const transfer = (app: string, file: string, count: number): Promise<Record<(typeof TASKS)[number], Cost>> =>
  withProfile(app, async (page) => ({ restore: await restore(page, file), backup: await backUp(page, count) }));

const describe = ({ seconds, longestTaskMs, mebibytes }: Cost): string =>
  `${seconds.toFixed(2)} s, longest task ${longestTaskMs ? longestTaskMs.toFixed(0) : 'under 50'} ms, ${mebibytes.toFixed(0)} MiB`;

const report = (label: string, text: string): void => console.log(label.padEnd(38), text);

/** The profiles take turns, so that a slow minute of the machine falls on all alike. */
async function timeHome(empty: Page, open: Page, full: Page): Promise<void> {
  await restore(open, backupOf(unfinished, UNFINISHED));
  await restore(full, backupOf(finished, MATCHES));
  const times = new Map([empty, open, full].map((page) => [page, [] as number[]]));
  for (let start = 0; start < STARTS; start++) for (const [page, own] of times) own.push(await timeTo(page, 'home'));
  const [none = NaN, withOpen = NaN, withFull = NaN] = [...times.values()].map(median);
  const beside = (time: number): string => `${time.toFixed(0)} ms: ×${(time / none).toFixed(2)} (at most 1.2)`;
  report('Home with no match', `${none.toFixed(0)} ms`);
  report(`Home with ${UNFINISHED} unfinished`, beside(withOpen));
  report(`Home with ${MATCHES} finished`, beside(withFull));
  report('Statistics, from a page load', `${(await timeTo(full, 'statistics')).toFixed(0)} ms (at most 1,000)`);
  report('Matches, from a page load', `${(await timeTo(full, 'matches')).toFixed(0)} ms`);
}

async function compareWithRelease(): Promise<void> {
  const file = backupOf(finished, MATCHES);
  const [before, now] = [await transfer(releasedApp(FIRST_RELEASE), file, MATCHES), await transfer(APP, file, MATCHES)];
  for (const task of TASKS) {
    report(`${task} of ${MATCHES}, ${FIRST_RELEASE}`, describe(before[task]));
    report(
      `${task} of ${MATCHES}, now`,
      `${describe(now[task])}: ${(before[task].seconds / now[task].seconds).toFixed(1)} times as fast (at least 3)`,
    );
  }
}

async function timeGrowth(): Promise<void> {
  for (const count of sizes.length > 0 ? sizes : [2000, 20_000]) {
    const file = backupOf(finished, count);
    const costs = await transfer(APP, file, count);
    for (const task of TASKS) {
      const each = `${((1000 * costs[task].seconds) / count).toFixed(2)} ms and ${((costs[task].mebibytes * MEBIBYTE) / count / 1000).toFixed(0)} kB a match`;
      report(`${task} of ${count}`, `${describe(costs[task])}: ${each}`);
    }
  }
}

try {
  if (wants('home'))
    await withProfile(APP, (empty) =>
      withProfile(APP, (open) => withProfile(APP, (full) => timeHome(empty, open, full))),
    );
  if (wants('release')) await compareWithRelease();
  if (wants('growth')) await timeGrowth();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
