import { defineConfig } from '@playwright/test';
import usual from './playwright.config';

/** The browser tests of `npm run test:long`, which need git history, Firefox or WebKitGTK. */
export default defineConfig(usual, { testDir: 'tests/long', outputDir: 'test-results/long', workers: 1 });
