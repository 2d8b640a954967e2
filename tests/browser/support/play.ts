import { expect, type Page } from '@playwright/test';
import { toRecord, type Match, type MatchDetails } from '../../../src/engine';
import { toEntry, type Entry, type SavedMatch } from '../../../src/storage/entry';

export const HAND = '[data-area="hand"]';
export const TABLE = '[data-area="table"]';
export const CONTINUE = '[data-action="continue"]';
export const WAIT = '[data-move="draw"], [data-move="pass"]';

/** A page of the game's origin on which nothing runs. */
export const STILL_PAGE = { contentType: 'text/html', body: '<link rel="icon" href="data:,">' };

/** Waits until the player has something to do, and says what. */
export async function nextPhase(page: Page) {
  const phase = await page.waitForFunction(() => {
    const now = document.querySelector<HTMLElement>('[data-phase]')?.dataset.phase;
    return now !== 'waiting' && now;
  });
  return (await phase.jsonValue()) as string;
}

export const expectPhase = (page: Page, phase: string) =>
  expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', phase);

export const tilesIn = (page: Page, area: string) =>
  page.locator(`${area} [data-tile]`).evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('data-tile')!));

/** One move of the player, by clicks: the first tile that fits, on its last place. Releases mark it as `.playable`. */
export async function clickMove(page: Page) {
  await page.locator(`${WAIT}, ${HAND} :is([data-fits], .playable)`).first().click();
  const places = page.locator(`${TABLE} [data-move]`);
  if (await places.count()) await places.last().click();
}

/** Plays until one of the phases is reached. */
export async function playUntil(page: Page, phases: string[], move: (page: Page) => Promise<unknown> = clickMove) {
  for (let phase = await nextPhase(page); !phases.includes(phase); phase = await nextPhase(page)) {
    if (phase === 'your-turn') await move(page);
    else await page.locator(CONTINUE).click();
  }
}

export const linkOf = (record: object) => `#match=${Buffer.from(JSON.stringify(record)).toString('base64url')}`;

/** Opens a match at its last move, at the instant pace. */
export async function openMatch(page: Page, match: Match, details: MatchDetails = {}) {
  await page.goto(`./?pace=instant${linkOf(toRecord(match, details))}`);
  return nextPhase(page);
}

/** Opens a match that the player has played here up to this point. */
export async function openStored(page: Page, saved: SavedMatch) {
  await page.goto('./?pace=instant#/matches');
  await page.getByText('No matches yet').waitFor();
  await putEntries(page, [toEntry({ ...saved, revision: 1 })]);
  await page.goto(`./#/match/${saved.id}`);
  return nextPhase(page);
}

/** The matches that the database holds once it has taken the journal. */
export async function storedEntries(page: Page) {
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith('dominoes:journal:')));
  return (await storedItems(page, 'matches')) as Entry[];
}

/** What a store holds, read past the game. */
export function storedItems(page: Page, store: string) {
  return page.evaluate(
    (name) =>
      new Promise<unknown[]>((resolve, reject) => {
        const opening = indexedDB.open('dominoes');
        opening.onerror = reject;
        opening.onsuccess = () => {
          const reading = opening.result.transaction(name).objectStore(name).getAll();
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
    store,
  );
}

/** Writes into the database, past the game. */
export function putEntries(page: Page, contents: readonly object[], store = 'matches') {
  return page.evaluate(
    ([text, name]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('dominoes');
        opening.onerror = reject;
        opening.onsuccess = () => {
          const writing = opening.result.transaction(name, 'readwrite');
          for (const content of JSON.parse(text)) writing.objectStore(name).put(content);
          writing.oncomplete = () => resolve(null);
          opening.result.close();
        };
      }),
    [JSON.stringify(contents), store] as const,
  );
}
