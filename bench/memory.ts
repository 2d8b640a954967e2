import { metric, withBrowser, type OpenTab } from './browser';
import { median } from './quantile';

/** The heap and the DOM after 200 rounds, beside what they were after 20. Usage: tsx bench/memory.ts [runs] */

/** What the browser has compiled by then differs from run to run, and its machine code lies in the heap. */
const RUNS = Number(process.argv[2] ?? 5);

interface Reading {
  readonly heap: number;
  readonly nodes: number;
}

type Run = readonly [early: Reading, late: Reading];

/** Plays in the page, and stops just after the deal that follows the last round. A finished match gets a rematch. */
async function playRounds(rounds: number): Promise<void> {
  const find = (selector: string): HTMLElement | null => document.querySelector(selector);
  for (let played = 0; played < rounds || !find('[data-phase="your-turn"]');) {
    if (find('[data-phase="round-over"]')) played++;
    if (!find('[data-phase="waiting"]'))
      (find('[data-move], [data-action="continue"], [data-action="rematch"]') ?? find('[data-fits]'))?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

async function run(openTab: OpenTab): Promise<Run> {
  const tab = await openTab();
  await tab.page.goto('./?players=2&seed=1&pace=instant');
  await tab.session.send('Performance.enable');
  async function after(rounds: number): Promise<Reading> {
    await tab.page.evaluate(playRounds, rounds);
    await tab.page.waitForTimeout(500);
    for (let pass = 0; pass < 3; pass++) await tab.session.send('HeapProfiler.collectGarbage');
    return { heap: await metric(tab, 'JSHeapUsedSize'), nodes: await metric(tab, 'Nodes') };
  }
  return [await after(20), await after(180)];
}

function report(label: string, runs: readonly Run[], value: (reading: Reading) => number): void {
  const ratios = runs.map(([early, late]) => value(late) / value(early));
  const sizes = [runs.map(([early]) => value(early)), runs.map(([, late]) => value(late))].map(median);
  const each = ratios.map((ratio) => ratio.toFixed(3)).join(' ');
  console.log(`${label.padEnd(32)} ${sizes.map(Math.round).join(' and ')}: ×${median(ratios).toFixed(3)} (${each})`);
}

const runs: Run[] = [];
for (let count = 0; count < RUNS; count++) runs.push(await withBrowser(run));
const uncompiled = await withBrowser(run, ['--js-flags=--jitless']);

console.log('After 20 and 200 rounds: the median, and each run. At most ×1.2.');
report('Heap, kB', runs, ({ heap }) => heap / 1000);
report('  with the compiler off', [uncompiled], ({ heap }) => heap / 1000);
report('DOM nodes', runs, ({ nodes }) => nodes);
