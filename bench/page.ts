import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sum } from '../src/engine';
import { LANGUAGES } from '../src/i18n';
import { nextPhase, playUntil } from '../tests/browser/support/play';
import { APP } from '../tests/browser/support/test';
import { metric, withBrowser, type OpenTab } from './browser';
import { quantile } from './quantile';
import { LAST_RELEASE, releasedApp } from './released';

/**
 * The page's weight, and with the CPU slowed four times its answer to a tap and its rest, beside the release and
 * beside a bare page, which is the floor.
 * Usage, after a build: tsx bench/page.ts [weight|responsiveness] [runs]
 */

const SLOWDOWN = 4;
const FLOOR = 'bench/floor';
const FLOOR_TAPS = 20;
const TAP_GAP_MS = 600;
const FAST_PACE = `localStorage.setItem('dominoes:settings', '{"version":1,"pace":"fast"}')`;

/** The usual table, and the one with most to draw. */
const TIMED_TABLES = [
  { name: 'Two players', query: 'players=2', taps: 50 },
  { name: 'Six players, open hands', query: 'players=6&openHands=true', taps: 30 },
];

const kilobytes = (paths: readonly string[]): string =>
  `${(sum([...new Set(paths)].map((path) => gzipSync(readFileSync(join(APP, path))).length)) / 1000).toFixed(1)} kB`;

async function weigh(openTab: OpenTab, lang: string): Promise<void> {
  const { page } = await openTab({ serviceWorkers: 'allow' });
  // Not at the instant pace, which would leave out what only motion needs.
  await page.addInitScript(FAST_PACE);
  await page.goto(`./?lang=${lang}`);
  await page.locator('.home').waitFor();
  await page.goto('./#/play');
  await playUntil(page, ['your-turn']);
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  const cached = await page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
  console.log(`In ${lang}:`);
  console.log(
    `Script up to the first move, gzipped   ${kilobytes(loaded.filter((path) => path.endsWith('.js')))} (at most 165)`,
  );
  console.log(`The offline copy, gzipped              ${kilobytes([...cached, 'sw.js'])} (at most 750)`);
  await page.close();
}

interface Timings {
  /** To the next paint. */
  paints: number[];
  /** To the paint that shows the outcome. */
  taps: number[];
  tasks: number[];
  properties: string[];
}

/** A tap's outcome is the places on offer, or a tile gone from or come to the hand. */
function watch(): Timings {
  const timings: Timings = { paints: [], taps: [], tasks: [], properties: [] };
  const state = (): string =>
    [...document.querySelectorAll('[data-area="hand"] button')].map((tile) => tile.ariaPressed).join();
  const handSize = (): number => document.querySelectorAll('[data-area="hand"] button').length;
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
    const pressed = (target as Element).closest('[data-area="hand"] button, [data-move]');
    if (!pressed) return;
    const [before, size, isMove] = [state(), handSize(), pressed.matches('[data-move]')];
    function onFrame(): void {
      const isShown = isMove
        ? handSize() !== size || document.querySelector('[data-seat="0"][class*="knocked"]')
        : state() !== before;
      if (!isShown) return void requestAnimationFrame(onFrame);
      // A task posted from a frame's callback runs after that frame is painted.
      setTimeout(() => {
        timings.taps.push(performance.now() - timeStamp);
        const effects = document.getAnimations().map(({ effect }) => effect as KeyframeEffect);
        const ofTiles = effects.filter(({ target: moved }) =>
          moved?.matches('.table-world, .table-laid > *, .hand-arriving, .hand-slider, .hand-carrier'),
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

/** The middle of what a player would press next; null while the bots play. The classes are the release's. */
function nextPress(): { x: number; y: number; isMove: boolean } | null {
  const find = (selector: string): Element | null => document.querySelector(selector);
  const next = find('[data-move], [data-action="continue"]') ?? find('[data-fits], .playable');
  // A summary is left alone until it has come to rest, so that its animation is measured too.
  if (!next || find('[data-phase="waiting"], [data-playing], .props > *')) return null;
  const { x, y, width, height } = next.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, isMove: !next.matches('[data-action]') };
}

interface Run extends Timings {
  readonly idleScript: number;
}

async function timeTable(openTab: OpenTab, table: (typeof TIMED_TABLES)[number]): Promise<Run> {
  const tab = await openTab({ hasTouch: true, isMobile: true });
  const { page, session } = tab;
  await page.addInitScript(FAST_PACE);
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
  const timings = await watched.jsonValue();
  await page.waitForTimeout(3000);
  await session.send('Performance.enable');
  await page.waitForTimeout(3000);
  const idleScript = (await metric(tab, 'ScriptDuration')) * 1000;
  await page.close();
  return { ...timings, idleScript };
}

/** The browser does not report a task under 50 ms. */
const SHORTEST_TASK_MS = 50;

const FIGURES: Readonly<Record<string, (runs: readonly Run[]) => number>> = {
  'Tap to the next paint, median': (runs) =>
    quantile(
      runs.flatMap(({ paints }) => paints),
      0.5,
    ),
  'Tap to the next paint, 95%': (runs) =>
    quantile(
      runs.flatMap(({ paints }) => paints),
      0.95,
    ),
  'Tap to the paint of its outcome, median': (runs) =>
    quantile(
      runs.flatMap(({ taps }) => taps),
      0.5,
    ),
  'Tap to the paint of its outcome, 95%': (runs) =>
    quantile(
      runs.flatMap(({ taps }) => taps),
      0.95,
    ),
  'Longest task, median of the runs': (runs) =>
    quantile(
      runs.map(({ tasks }) => Math.max(SHORTEST_TASK_MS, ...tasks)),
      0.5,
    ),
  'Script run by an idle table in 3 s': (runs) => Math.max(...runs.map(({ idleScript }) => idleScript)),
};

/** The pages take turns, so that a change in the machine's speed falls on both. */
async function responsiveness(count: number): Promise<void> {
  for (const table of TIMED_TABLES) {
    const [floor, released, ours]: [Run[], Run[], Run[]] = [[], [], []];
    while (ours.length < count) {
      floor.push(await withBrowser((openTab) => timeTable(openTab, { ...table, taps: FLOOR_TAPS }), [], FLOOR));
      released.push(await withBrowser((openTab) => timeTable(openTab, table), [], releasedApp(LAST_RELEASE)));
      ours.push(await withBrowser((openTab) => timeTable(openTab, table)));
    }
    console.log(`\n${table.name}: ${count} runs of ${table.taps} taps, in ms`);
    const rows = Object.entries(FIGURES).map(([name, figure]) => {
      const [least, before, now] = [figure(floor), figure(released), figure(ours)];
      const ratio = (time: number, unit: number): string => (unit > 0 ? (time / unit).toFixed(2) : '');
      const times = { floor: Math.round(least), [LAST_RELEASE]: Math.round(before), now: Math.round(now) };
      return [
        name,
        {
          ...times,
          'now / release': ratio(now, before),
          'release / floor': ratio(before, least),
          'now / floor': ratio(now, least),
        },
      ];
    });
    console.table(Object.fromEntries(rows));
    const moved = ours.flatMap(({ properties }) => properties).filter((name) => !/offset|easing|composite/i.test(name));
    console.log(`Tiles move by: ${[...new Set(moved)].join(', ')}`);
  }
}

const [part, runs = '3'] = process.argv.slice(2);
if (part !== 'responsiveness')
  for (const lang of LANGUAGES.keys()) await withBrowser((openTab) => weigh(openTab, lang));
if (part !== 'weight') await responsiveness(Number(runs));
