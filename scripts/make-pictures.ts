import { chromium, type Browser } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { newMatch, presetRules, toRecord, withRound } from '../src/engine';
import { opponentNameAt } from '../src/progress/families';
import { linkOf, nextPhase } from '../tests/browser/support/play';
import { APP, SCREENS, serve } from '../tests/browser/support/test';
import { firstRound, randomPositions } from '../tests/support/games';
import { launchOptions } from './chromium';

/** Draws the icons from public/icon.svg, and takes the screenshots of the manifest and the README from the build. */

const ICON = readFileSync('public/icon.svg', 'utf8');

/** Systems cut these to their own shape, so the ground has no corners and the tile keeps to the safe middle. */
const fullBleed = (scale: number): string =>
  ICON.replace('rx="112"', '').replace('rotate(24)', `rotate(24) scale(${scale})`);

const ICONS: readonly [name: string, size: number, svg: string][] = [
  ['icon', 192, ICON],
  ['icon', 512, ICON],
  ['maskable', 512, fullBleed(0.88)],
  ['apple', 180, fullBleed(1)],
];

async function drawIcons(browser: Browser): Promise<void> {
  for (const [name, size, svg] of ICONS) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin: 0">${svg}</body>`);
    await page.screenshot({ path: `public/icons/${name}-${size}.png`, omitBackground: true });
  }
}

async function takeScreenshots(browser: Browser): Promise<void> {
  const rules = presetRules('classic-2v2');
  const round = randomPositions(firstRound(rules, 'picture 4'), 1).find(
    ({ chain, turn }) => chain.length >= 12 && turn === 0,
  );
  if (!round) throw new Error('The round ends before its table is worth a picture.');
  // Seats without names would get plain line icons.
  const levels = [null, 'rung-9', 'rung-6', 'expert'] as const;
  const names = levels.map((_, seat) => opponentNameAt(levels, seat));
  const link = linkOf(toRecord(withRound(newMatch(rules), round), { levels, names }));
  const site = await serve(APP);
  for (const [name, deviceScaleFactor] of [
    ['phone', 2],
    ['desk', 1],
  ] as const) {
    const page = await browser.newPage({ viewport: SCREENS[name], deviceScaleFactor, serviceWorkers: 'block' });
    await page.goto(`${site.url}?pace=instant${link}`);
    await nextPhase(page);
    // A match from a link is marked as someone else's, and its table says so.
    const address = page.url();
    await page.goto(`${site.url}#/matches`);
    await page.getByRole('button', { name: /^Export, share or delete/ }).click();
    await page.getByRole('switch', { name: 'This match is mine' }).click();
    await page.getByText('Shared', { exact: true }).waitFor({ state: 'detached' });
    await page.goto(address);
    await nextPhase(page);
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await page.screenshot({ path: `public/screenshots/${name}.jpg`, quality: 82 });
  }
  await site.stop();
}

const browser = await chromium.launch(launchOptions());
await drawIcons(browser);
await takeScreenshots(browser);
await browser.close();
