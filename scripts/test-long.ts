import { run } from './run';

/** `npm run test:long`: every sweep in full, every best-move puzzle, and both ways of installing. */

const STEPS = [
  'npx vitest run --project node --testTimeout 3600000',
  'npx tsx scripts/check-best-move-puzzles.ts',
  'npx tsx scripts/check-installs.ts',
];

const failed = STEPS.filter((command) => !run(command, { LONG: '1' }));
for (const command of failed) console.error(`Failed: ${command}`);
process.exitCode = failed.length > 0 ? 1 : 0;
