import { defineConfig } from '@playwright/test';
import { quickLaunchOptions } from './scripts/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: 'test-results/browser',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  retries: 0,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: quickLaunchOptions(),
    viewport: { width: 360, height: 640 },
    locale: 'en-GB',
    actionTimeout: 15_000,
    // Only the offline tests need the worker, and fetching its copy would slow every other test.
    serviceWorkers: 'block',
  },
});
