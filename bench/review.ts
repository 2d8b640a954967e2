/** How soon the review of a team round shows a verdict. Usage, after a build: tsx bench/review.ts [rounds a table] */
import { newMatch, PRESET_NAMES, presetRules, range, withRound, type PresetName } from '../src/engine';
import { openMatch } from '../tests/browser/support/play';
import { playedRound } from '../tests/coach/figures';
import { withBrowser, type OpenTab } from './browser';
import { median } from './quantile';

const ROUNDS = Number(process.argv[2] ?? 7);

/** Presses the link, and gives the time until the paint that shows a verdict, or says that there was no choice. */
function timeToVerdict(link: HTMLElement): Promise<number> {
  const start = performance.now();
  link.click();
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The review showed nothing.')), 10_000);
    function onFrame(): void {
      if (document.querySelector('[data-part="first-verdict"], section > h2 + :is(ol, p)'))
        setTimeout(() => resolve(performance.now() - start));
      else requestAnimationFrame(onFrame);
    }
    onFrame();
  });
}

/** A fresh tab, so the screen and the coach have yet to be loaded, and no code is warm. */
async function timeRound(openTab: OpenTab, preset: PresetName, index: number): Promise<number> {
  const rules = presetRules(preset);
  const { page } = await openTab();
  await openMatch(
    page,
    withRound(newMatch(rules), playedRound(rules, `review ${index}`, index % 2 === 0 ? 'medium' : 'random')),
  );
  const time = await page.getByRole('link', { name: 'Review' }).evaluate(timeToVerdict);
  await page.close();
  return time;
}

const rows: Record<string, unknown> = {};
await withBrowser(async (openTab) => {
  for (const preset of PRESET_NAMES.filter((name) => presetRules(name).teams)) {
    const times: number[] = [];
    for (const index of range(ROUNDS)) times.push(await timeRound(openTab, preset, index));
    rows[preset] = { median: Math.round(median(times)), slowest: Math.round(Math.max(...times)) };
  }
});
console.log(
  `Milliseconds from a press on Review to the first verdict, over ${ROUNDS} rounds, played by medium and at random in turn.`,
);
console.table(rows);
