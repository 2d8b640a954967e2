import { ensureChromium } from './chromium';
import { run } from './run';

/**
 * `npm run test:long`: every sweep in full, every best-move puzzle, the other browsers, an update from the release,
 * every page in every theme and language, and both ways of installing.
 */

const STEPS = [
  'npx vitest run --project pure --project node --testTimeout 3600000',
  'npx tsx scripts/check-best-move-puzzles.ts',
  'npm run build --silent && npx playwright test --config playwright.long.config.ts',
  'npx playwright test moments --grep theme',
  'npx playwright test screens.spec back.spec club.spec',
  'npx tsx scripts/check-installs.ts',
];

ensureChromium();
const failed = STEPS.filter((command) => !run(command, { LONG: '1' }));
for (const command of failed) console.error(`Failed: ${command}`);
process.exitCode = failed.length > 0 ? 1 : 0;
