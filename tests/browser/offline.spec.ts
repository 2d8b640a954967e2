import { chromium, type Page } from '@playwright/test';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { launchOptions } from '../../scripts/chromium';
import { clickMove, expectPhase, nextPhase, playUntil, storedEntries, TABLE, tilesIn } from './support/play';
import { APP, collectErrors, expect, SCREENS, serve, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

const untilOffline = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

async function hasTakenOver() {
  const { waiting, active } = await navigator.serviceWorker.ready;
  return !waiting && active?.state === 'activated';
}

const keptPaths = (page: Page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return stores.flat().map(({ url }) => new URL(url).pathname);
  });

test('under a sub-path it installs, and after one visit starts cold with the server stopped', async ({ errors }, {
  outputDir,
}) => {
  cpSync(APP, join(outputDir, 'site/games/dominoes'), { recursive: true });
  const site = await serve(join(outputDir, 'site'));
  const baseURL = `${site.url}games/dominoes/`;
  const requests: string[] = [];
  async function launch() {
    const context = await chromium.launchPersistentContext(join(outputDir, 'profile'), {
      ...launchOptions(),
      baseURL,
      viewport: SCREENS.phone,
    });
    collectErrors(context, errors);
    context.on('request', (request) => requests.push(request.url()));
    return context.newPage();
  }

  const first = await launch();
  let loads = 0;
  first.on('load', () => loads++);
  await first.goto('./');
  await expect(first.getByText('Ready to play offline')).toBeVisible();
  const session = await first.context().newCDPSession(first);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  expect(loads).toBe(1);
  const languageFiles = async () =>
    (await keptPaths(first))
      .flatMap((path) => /assets\/(?!en-)(..)-.*(\.\w+)$/.exec(path)?.slice(1).join('') ?? [])
      .sort();
  expect(await languageFiles()).toEqual([]);
  await first.goto('./?lang=ru');
  await expect.poll(languageFiles).toEqual(['ru.js', 'ru.woff2']);
  await first.goto('./?lang=en');
  await first.getByRole('button', { name: /^Play/ }).waitFor();
  await first.context().close();
  await site.stop();

  const page = await launch();
  await page.goto('./?players=4&bots=easy,hard,expert&seed=3&pace=instant');
  await playUntil(page, ['round-over']);
  await expect(page.locator('.notices-notice')).toHaveCount(0);
  await page.goto('./?puzzle=placement&n=1');
  for (const position of [1, 3]) await page.getByRole('checkbox', { name: `Position ${position}.` }).click();
  await page.getByRole('button', { name: 'Check' }).click();
  await expect(page.getByRole('heading', { name: /Well done/ })).toBeVisible();
  await page.goto('./?puzzle=best-move&lang=ru');
  await clickMove(page);
  await expect(page.locator('.exercise-verdict')).toBeVisible();
  for (const [path, title] of Object.entries({ rules: 'Правила', statistics: 'Статистика', matches: 'Партии' })) {
    await page.goto(`./#/${path}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
  await page.context().close();
  expect(requests.filter((url) => !url.startsWith(baseURL))).toEqual([]);
});

test('a copy below another copy’s path says when it is ready offline', async ({ page }, { outputDir }) => {
  for (const folder of ['site', 'site/below']) cpSync(APP, join(outputDir, folder), { recursive: true });
  const site = await serve(join(outputDir, 'site'));
  for (const url of [site.url, `${site.url}below/`]) {
    await page.goto(url);
    await expect(page.getByText('Ready to play offline')).toBeVisible();
  }
  await site.stop();
});

test('the offline copy is at most 750 kB compressed in the heaviest language, under a strict policy', async ({
  page,
}) => {
  await page.goto('./?lang=ar');
  await untilOffline(page);
  await expect.poll(async () => (await keptPaths(page)).filter((path) => path.includes('/ar-')).length).toBe(2);
  const paths = await keptPaths(page);
  const bytes = [...paths, 'sw.js'].reduce((total, path) => total + gzipSync(readFileSync(join(APP, path))).length, 0);
  expect(paths).toContain('/index.html');
  expect(bytes).toBeLessThan(750_000);
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*|data:|http/);
});

test('an update waits for the player, loses no move, and leaves an old tab working', async ({ page, context, errors }, {
  outputDir,
}) => {
  const [live, next] = [join(outputDir, 'live'), join(outputDir, 'next')];
  // A real second build, in which every script has another name.
  const output = { entryFileNames: 'assets/next-[hash].js', chunkFileNames: 'assets/next-[hash].js' };
  await build({ logLevel: 'silent', build: { outDir: next, emptyOutDir: true, rolldownOptions: { output } } });
  const site = await serve(live);
  async function release(folder: string) {
    rmSync(live, { recursive: true, force: true });
    cpSync(folder, live, { recursive: true });
  }
  const lookForUpdate = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const isNext = (tab: Page) => tab.locator('script[src*="next-"]').count();

  await release(APP);
  await page.goto(`${site.url}?players=2&seed=8&pace=instant`);
  await untilOffline(page);
  const oldTab = await context.newPage();
  await oldTab.goto(site.url);
  await page.bringToFront();
  await playUntil(page, ['your-turn']);

  // A download that fails does not end the notices.
  await release(next);
  rmSync(join(live, 'index.html'));
  await page.evaluate(async () => {
    const { installing } = (await (
      await navigator.serviceWorker.ready
    ).update()) as unknown as ServiceWorkerRegistration;
    await new Promise((failed) => (installing ? installing.addEventListener('statechange', failed) : failed(null)));
  });
  await expect(page.getByText('A new version is ready')).toBeHidden();
  errors.length = 0;

  await release(next);
  await lookForUpdate();
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await clickMove(page);
  await nextPhase(page);
  const [table, stored] = [await tilesIn(page, TABLE), await storedEntries(page)];
  expect(await isNext(page)).toBe(0);

  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update' }).click()]);
  await expectPhase(page, 'your-turn');
  expect([await isNext(page), await tilesIn(page, TABLE), await storedEntries(page)]).toEqual([1, table, stored]);

  await oldTab.getByRole('link', { name: 'Settings' }).click();
  await expect(oldTab.getByRole('radio', { name: 'Midnight' })).toBeVisible();
  expect(await isNext(oldTab)).toBe(0);
  await oldTab.close();

  // One that takes over only after the next start has given up waiting leaves that page its files.
  await release(APP);
  await lookForUpdate();
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await page.addInitScript(() => {
    const post = ServiceWorker.prototype.postMessage;
    ServiceWorker.prototype.postMessage = function (message: unknown) {
      setTimeout(() => post.call(this, message), sessionStorage.isQuick ? 0 : 4200);
    };
  });
  await page.reload();
  await expectPhase(page, 'your-turn');
  await expect.poll(() => page.evaluate(hasTakenOver)).toBe(true);
  // The browser's own cache may have them too, but cannot be relied on.
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  const address = page.url();
  await page.goto(`${site.url}#/rules`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rules');
  expect(await isNext(page)).toBe(1);

  // They are cleared once no page runs that build.
  await page.evaluate(() => (sessionStorage.isQuick = true));
  await page.reload();
  await expect.poll(async () => (await keptPaths(page)).join()).not.toContain('next-');

  // One that is not agreed to is applied at the next start.
  await release(next);
  await lookForUpdate();
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await page.close();
  const restarted = await context.newPage();
  await restarted.goto(address, { waitUntil: 'commit' });
  await expectPhase(restarted, 'your-turn');
  expect([await isNext(restarted), await tilesIn(restarted, TABLE)]).toEqual([1, table]);
  await site.stop();
});

test('Home offers Install when the browser does', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: /^Play/ }).waitFor();
  await page.evaluate(() => {
    const prompt = async () => (document.documentElement.dataset.asked = 'install');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.getByRole('button', { name: 'Install' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-asked', 'install');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1' });
  test('Home tells how to install, and that a backup takes the matches along', async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem('dominoes:progress', '{"version":1,"hasPlayed":true}'));
    await page.goto('./');
    await expect(page.getByText(/Add to Home Screen.*starts empty/)).toBeVisible();
    await page.getByRole('link', { name: 'Go to backups' }).click();
    await expect(page.locator('[data-action="backup"]')).toBeVisible();
  });
});
