import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sum } from '../src/engine';
import { clickMove, nextPhase, playUntil } from '../tests/browser/support/play';
import { APP } from '../tests/browser/support/test';
import { metric, withBrowser, type OpenTab } from './browser';
import { quantile } from './quantile';

/** The page's weight, and with the CPU slowed four times its answer to a tap and its rest. */

const SLOWDOWN = 4;
const TAP_GAP_MS = 600;

/** The usual table, and the one with most to draw. */
const TIMED_TABLES = [
  { name: 'Two players', query: 'players=2', taps: 100 },
  { name: 'Six players, open hands', query: 'players=6&openHands=true', taps: 60 },
];

const kilobytes = (paths: readonly string[]): string =>
  `${(sum([...new Set(paths)].map((path) => gzipSync(readFileSync(join(APP, path))).length)) / 1000).toFixed(1)} kB`;

async function weight(openTab: OpenTab): Promise<void> {
  const { page } = await openTab({ serviceWorkers: 'allow' });
  await page.goto('./?pace=instant');
  await page.getByRole('button', { name: /^Play/ }).click();
  await playUntil(page, ['your-turn']);
  await clickMove(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  const { loaded, cached } = await page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return {
      loaded: performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
      cached: requests.flat().map(({ url }) => new URL(url).pathname),
    };
  });
  console.log(
    `Script up to the first move, gzipped   ${kilobytes(loaded.filter((path) => path.endsWith('.js')))} (at most 165)`,
  );
  console.log(`The offline copy, gzipped              ${kilobytes([...cached, 'sw.js'])} (at most 500)`);
  await page.close();
}

interface Timings {
  /** To the next paint. */
  paints: number[];
  /** To the paint that shows the outcome, which for a move comes after it is saved. */
  taps: number[];
  tasks: number[];
  properties: string[];
}

/** A tap's outcome is the places on offer, or a tile gone from or come to the hand. */
function watch(): Timings {
  const timings: Timings = { paints: [], taps: [], tasks: [], properties: [] };
  const state = (): string => [...document.querySelectorAll('.held')].map((tile) => tile.ariaPressed).join();
  const handSize = (): number => document.querySelectorAll('.held').length;
  new PerformanceObserver((list) => timings.tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });

  // The browser's own measure, as for INP. It does not report a tap under 16 ms, which stays at 0.
  const tapAt = new Map<number, number>();
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries() as PerformanceEventTiming[]) {
      const index = tapAt.get(Math.round(startTime));
      if (['pointerup', 'click'].includes(name) && index !== undefined)
        timings.paints[index] = Math.max(duration, timings.paints[index] ?? 0);
    }
  }).observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);

  function onTap({ timeStamp, target }: PointerEvent): void {
    const pressed = (target as Element).closest('.held, [data-move]');
    if (!pressed) return;
    const [before, size, isMove] = [state(), handSize(), pressed.matches('[data-move]')];
    function onFrame(): void {
      const isShown = isMove ? handSize() !== size || document.querySelector('.own.knocked') : state() !== before;
      if (!isShown) return void requestAnimationFrame(onFrame);
      // A task posted from a frame's callback runs after that frame is painted.
      setTimeout(() => {
        timings.taps.push(performance.now() - timeStamp);
        const effects = document.getAnimations().map(({ effect }) => effect as KeyframeEffect);
        const ofTiles = effects.filter(({ target: moved }) =>
          moved?.matches('.world, .laid > *, .arriving, .slider, .carrier'),
        );
        timings.properties.push(...ofTiles.flatMap((effect) => Object.keys(effect.getKeyframes()[0] ?? {})));
      });
    }
    tapAt.set(Math.round(timeStamp), timings.paints.push(0) - 1);
    requestAnimationFrame(onFrame);
  }
  addEventListener('pointerup', onTap, { capture: true });
  return timings;
}

/** The middle of what a player would press next; null while the bots play. */
function nextPress(): { x: number; y: number; isMove: boolean } | null {
  const find = (selector: string): Element | null => document.querySelector(selector);
  const next = find('[data-move], [data-action="continue"]') ?? find('.playable');
  if (!next || find('[data-phase="waiting"]')) return null;
  const { x, y, width, height } = next.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, isMove: !next.matches('[data-action]') };
}

async function timeTable(openTab: OpenTab, table: (typeof TIMED_TABLES)[number]): Promise<void> {
  const tab = await openTab({ hasTouch: true, isMobile: true });
  const { page, session } = tab;
  await page.addInitScript(() => localStorage.setItem('dominoes:settings', '{"version":1,"pace":"fast"}'));
  await page.goto(`./?${table.query}&seed=1&target=1000`);
  // The rules are read for a moment. The watch begins before the first deal, which is the dearest.
  await nextPhase(page);
  await page.waitForTimeout(TAP_GAP_MS);
  const watched = await page.evaluateHandle(watch);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  // Bare touches, a person's moment apart. Playwright's locators would run their own script on the slowed page.
  for (let count = 0; ;) {
    await page.waitForTimeout(TAP_GAP_MS);
    const { result } = await session.send('Runtime.evaluate', {
      expression: `(${String(nextPress)})()`,
      returnByValue: true,
    });
    const press = result.value as ReturnType<typeof nextPress>;
    if (press && count >= table.taps) break;
    if (press) await page.touchscreen.tap(press.x, press.y);
    if (press?.isMove) count++;
  }
  const { taps, paints, tasks, properties } = await watched.jsonValue();
  const moved = new Set(
    properties.filter((name) => !['offset', 'easing', 'composite', 'computedOffset'].includes(name)),
  );
  const spread = (times: readonly number[]): string =>
    `median ${quantile(times, 0.5).toFixed(0)} ms, 95% ${quantile(times, 0.95).toFixed(0)} ms`;
  console.log(`\n${table.name}, ${paints.length} taps`);
  console.log(`Tap to the next paint                  ${spread(paints)} (under 100)`);
  console.log(`Tap to the paint of its outcome        ${spread(taps)}`);
  console.log(
    `Longest main-thread task               ${tasks.length > 0 ? Math.max(...tasks) : 'under 50'} ms (at most 100)`,
  );
  console.log(`Tiles move by                          ${[...moved].join(', ')}`);

  await page.waitForTimeout(3000);
  await session.send('Performance.enable');
  await page.waitForTimeout(5000);
  console.log(`Script run by an idle table in 5 s     ${((await metric(tab, 'ScriptDuration')) * 1000).toFixed(1)} ms`);
  await page.close();
}

async function responsiveness(openTab: OpenTab): Promise<void> {
  for (const table of TIMED_TABLES) await timeTable(openTab, table);
}

const PARTS = { weight, responsiveness };
const wanted = process.argv.slice(2);

await withBrowser(async (openTab) => {
  for (const [name, part] of Object.entries(PARTS))
    if (wanted.length === 0 || wanted.includes(name)) await part(openTab);
});
