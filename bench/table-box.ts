import type { Page } from '@playwright/test';
import { at, openEnds, openPips, range, toRecord, type Round, type Rules } from '../src/engine';
import type { Size } from '../src/layout';
import { linkOf, nextPhase, TABLE } from '../tests/browser/support/play';
import { matchAt } from '../tests/browser/support/positions';
import { SCREENS } from '../tests/browser/support/test';
import { TABLES } from '../tests/layout/rounds';
import { firstRound, randomPositions } from '../tests/support/games';
import { withBrowser } from './browser';

/** The box that the real page gives the table, measured in Chromium for each kind of position. */

export type Screen = '360x640' | '640x360';

const VIEWPORTS: Record<Screen, Size> = { '360x640': SCREENS.phone, '640x360': SCREENS.turned };

/** Enough random rounds to meet nearly every kind. */
const SAMPLE_ROUNDS = 3000;

const tableOf = ({ rules, result }: Round): string => JSON.stringify([rules, result !== null]);

/** In play the hand decides the box. At a round's end it is the hands that the summary shows. */
function kindOf(round: Round): string {
  const sizes = round.hands.map((hand) => hand.length);
  return `${tableOf(round)} ${round.result ? [round.result.end, Math.max(...sizes)].join() : at(sizes, 0)}`;
}

/** Of two positions of a kind, the one with more to show is measured. */
const bulkOf = (round: Round): number =>
  round.result ? round.hands.flat().length : openPips(openEnds(round.chain, round.rules.doubles)).length;

function samples(): Round[] {
  const bulkiest = new Map<string, Round>();
  for (const rules of Object.values(TABLES)) {
    for (const round of range(SAMPLE_ROUNDS).flatMap((seed) => randomPositions(firstRound(rules, seed), seed))) {
      const known = bulkiest.get(kindOf(round));
      const standsStill = round.turn === 0 || round.result;
      if (standsStill && (!known || bulkOf(round) > bulkOf(known))) bulkiest.set(kindOf(round), round);
    }
  }
  return [...bulkiest.values()];
}

/** In grid units. No measured chain has been wider. */
const WIDEST_CHAIN = 64;

/** A box for each width of the chain, since a summary beside the table gives way to a wide one. */
async function measure(page: Page, round: Round): Promise<Size[]> {
  await page.goto(`./${linkOf(toRecord(matchAt(round)))}`);
  await page.waitForURL(/#\/match\//);
  await nextPhase(page);
  return page.locator(TABLE).evaluate(
    (table, widths) =>
      widths.map((width) => {
        if (table.style.getPropertyValue('--chain-width')) table.style.setProperty('--chain-width', String(width));
        return { width: table.clientWidth, height: table.clientHeight };
      }),
    range(WIDEST_CHAIN + 1),
  );
}

const smaller = (a: Size, b: Size = a): Size => ({
  width: Math.min(a.width, b.width),
  height: Math.min(a.height, b.height),
});

export interface TableBoxes {
  /** A kind of position that the sample missed gets the smallest box of its table. */
  at(screen: Screen, round: Round, chainWidth: number): Size;
  /** The least width and height that any position of a table gets, in play or at a round's end. */
  smallest(screen: Screen, rules: Rules, chainWidth: number): Size;
}

export async function measureTableBoxes(): Promise<TableBoxes> {
  const boxes = new Map<string, Size[]>();
  await withBrowser(async (openTab) => {
    const rounds = samples();
    for (const [screen, viewport] of Object.entries(VIEWPORTS)) {
      const { page } = await openTab({ viewport });
      await page.goto('./?pace=instant');
      // These matches come by link. A player's own has no such tag.
      await page.evaluate(() =>
        document.styleSheets[0]?.insertRule('[data-part="not-counted"] { display: none !important }'),
      );
      for (const round of rounds) {
        const sizes = await measure(page, round);
        for (const key of [kindOf(round), tableOf(round), JSON.stringify(round.rules)])
          boxes.set(
            screen + key,
            sizes.map((size, width) => smaller(size, boxes.get(screen + key)?.[width])),
          );
      }
    }
  });
  function measured(key: string): Size[] {
    const box = boxes.get(key);
    if (!box) throw new Error('No position of this table was measured.');
    return box;
  }
  return {
    at: (screen, round, chainWidth) =>
      at(boxes.get(screen + kindOf(round)) ?? measured(screen + tableOf(round)), chainWidth),
    smallest: (screen, rules, chainWidth) => at(measured(screen + JSON.stringify(rules)), chainWidth),
  };
}
