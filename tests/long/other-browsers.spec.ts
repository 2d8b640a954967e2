import { expect, test } from '@playwright/test';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { en } from '../../src/i18n/en';
import { placement } from '../../src/i18n/en/placement';
import { TABLE } from '../browser/support/play';
import { APP, serve } from '../browser/support/test';
import { BROWSERS } from './support/browsers';
import { eventually, find, playRound, textOf, valuesOf, visit } from './support/tab';

test.setTimeout(600_000);

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`${name} plays, solves a puzzle, moves a backup and starts offline`, async () => {
    const folder = test.info().outputDir;
    mkdirSync(folder, { recursive: true });
    const { driver, restart, stop } = await start(folder);
    // Another port is another origin, whose storage is empty.
    const [site, elsewhere] = [await serve(APP), await serve(APP)];
    const table = () => valuesOf(driver(), `${TABLE} [data-tile]`, 'data-tile');
    const click = (xpath: string) => find(driver(), { xpath }).click();
    async function expectFirstSolved(url: string) {
      await visit(driver(), `${url}?puzzle=placement`);
      await eventually(() => driver().getCurrentUrl()).toMatch(/placement\/2$/);
    }

    try {
      const played = await test.step('a round against master, for whom no other bot moves', async () => {
        await visit(driver(), `${site.url}?players=2&bots=master&seed=3&pace=instant`);
        await playRound(driver());
        writeFileSync(join(folder, 'table.png'), await driver().takeScreenshot(), 'base64');
        return { hash: new URL(await driver().getCurrentUrl()).hash, tiles: await table() };
      });
      expect(played.tiles.length).toBeGreaterThan(7);

      await test.step('a puzzle', async () => {
        await visit(driver(), `${site.url}?puzzle=placement&n=1`);
        for (const position of [1, 3]) await click(`(//label[input[@type="checkbox"]])[${position}]`);
        await click(`//button[normalize-space()="${placement.actions.check}"]`);
        await expectFirstSolved(site.url);
      });

      await test.step('a backup, restored into empty storage', async () => {
        await visit(driver(), `${site.url}#/matches`);
        await find(driver(), { css: '[data-action="backup"]:enabled' }).click();
        const backup = () => join(folder, readdirSync(folder).find((file) => file.endsWith('.json')) ?? 'none');
        await expect(() => JSON.parse(readFileSync(backup(), 'utf8'))).toPass({ timeout: 60_000 });

        await visit(driver(), `${elsewhere.url}#/matches`);
        await find(driver(), { css: 'input[name="backup"]' }).sendKeys(backup());
        await eventually(() => textOf(driver())).toContain(en.app.notices.restored(1, 0, 0));
        await expectFirstSolved(elsewhere.url);
        await visit(driver(), `${elsewhere.url}?pace=instant${played.hash}`);
        await eventually(table).toEqual(played.tiles);
      });

      await test.step('a cold start with the server stopped', async () => {
        await visit(driver(), site.url);
        await eventually(() => driver().executeScript(() => navigator.serviceWorker.controller?.state)).toBe(
          'activated',
        );
        await site.stop();
        await restart();
        await visit(driver(), `${site.url}?pace=instant${played.hash}`);
        await eventually(table).toEqual(played.tiles);
        await visit(driver(), `${site.url}?players=3&bots=expert,master&seed=5&pace=instant`);
        await playRound(driver());
        expect(await textOf(driver())).not.toContain(en.app.notices.botsSimplified);
      });
    } finally {
      await Promise.all([stop(), site.stop(), elsewhere.stop()]);
    }
  });
}
