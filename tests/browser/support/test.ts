import { test as base, expect, type BrowserContext } from '@playwright/test';
import type { AddressInfo } from 'node:net';
import { listen, staticServer } from '../../../src/cli/static-server';

/** The production build. `DOMINOES_APP` names another folder. */
export const APP = process.env.DOMINOES_APP ?? 'dist/app';

export const SCREENS = {
  phone: { width: 360, height: 640 },
  turned: { width: 640, height: 360 },
  desk: { width: 1280, height: 800 },
};

export async function serve(folder: string, port = 0) {
  const server = staticServer(folder);
  await listen(server, port);
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

export function collectErrors(context: BrowserContext, errors: string[] = []) {
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (error) => errors.push(String(error.error())));
  return errors;
}

/** Every test fails on a console error. One that expects some takes them out of `errors`. */
export const test = base.extend<{ errors: string[] }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, stop } = await serve(APP);
      await use(url);
      await stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  errors: [
    async ({ context }, use) => {
      const errors = collectErrors(context);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
