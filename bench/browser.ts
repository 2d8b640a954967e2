import { chromium, type BrowserContextOptions, type CDPSession, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/chromium';
import { APP, SCREENS, serve } from '../tests/browser/support/test';

export interface Tab {
  readonly page: Page;
  readonly session: CDPSession;
}

/** Each tab has a fresh profile and a phone's screen. */
export type OpenTab = (options?: BrowserContextOptions) => Promise<Tab>;

export async function metric({ session }: Tab, name: string): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return metrics.find((each) => each.name === name)?.value ?? NaN;
}

/** Serves a production build to Chromium for as long as `work` takes. */
export async function withBrowser<Value>(
  work: (openTab: OpenTab) => Promise<Value>,
  flags: readonly string[] = [],
  folder: string = APP,
): Promise<Value> {
  const site = await serve(folder);
  const options = launchOptions();
  const browser = await chromium.launch({ ...options, args: [...(options.args ?? []), ...flags] });
  try {
    return await work(async (context) => {
      const page = await browser.newPage({
        baseURL: site.url,
        viewport: SCREENS.phone,
        serviceWorkers: 'block',
        locale: 'en-GB',
        ...context,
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
