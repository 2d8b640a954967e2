import { ensureChromium } from '../scripts/chromium';
import { run } from '../scripts/run';

/** `npm run bench` runs them all, one after another. `npm run bench -- layout 200` runs one, with its arguments. */

const BENCHMARKS = ['layout', 'page', 'memory', 'library', 'bots', 'master', 'coach', 'review', 'trails'];

const [name, ...args] = process.argv.slice(2);
if (name && !BENCHMARKS.includes(name)) {
  console.error(`"${name}" is not a benchmark. Use ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}

ensureChromium();
if (!run('npm run build --silent')) process.exit(1);
for (const each of name ? [name] : BENCHMARKS) {
  console.log(`\n== ${each} ==`);
  if (!run(['npx tsx', `bench/${each}.ts`, ...args].join(' '))) process.exitCode = 1;
}
