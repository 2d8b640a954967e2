import { chromium, type BrowserContextOptions, type CDPSession, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/chromium';
import { APP, SCREENS, serve } from '../tests/browser/support/test';

export interface Tab {
  readonly page: Page;
  readonly session: CDPSession;
}

/** Each tab has a fresh profile and a phone's screen. */
export type OpenTab = (options?: BrowserContextOptions) => Promise<Tab>;

/** Serves the production build to Chromium for as long as `work` takes. */
export async function withBrowser<Value>(work: (openTab: OpenTab) => Promise<Value>): Promise<Value> {
  const site = await serve(APP);
  const browser = await chromium.launch(launchOptions());
  try {
    return await work(async (options) => {
      const page = await browser.newPage({
        baseURL: site.url,
        viewport: SCREENS.phone,
        serviceWorkers: 'block',
        locale: 'en-GB',
        ...options,
      });
      // tsx wraps named functions in this helper, also those that are sent to the page.
      await page.addInitScript('window.__name = (target) => target');
      return { page, session: await page.context().newCDPSession(page) };
    });
  } finally {
    await browser.close();
    await site.stop();
  }
}
