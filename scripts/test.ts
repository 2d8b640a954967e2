import { existsSync, readFileSync, rmSync } from 'node:fs';
import { ensureChromium } from './chromium';
import { run } from './run';

/** `npm test`: builds, runs the unit tests and the browser tests, and ends on one line that counts both. */

const UNIT_REPORT = 'test-results/unit.json';
const BROWSER_REPORT = 'test-results/browser.json';

interface Tally {
  readonly passed: number;
  readonly failed: number;
}

/** A run that fails outside any test, or leaves no report, counts as a failure too. */
function tally<Report>(succeeded: boolean, file: string, count: (report: Report) => Tally): Tally {
  if (!existsSync(file)) return { passed: 0, failed: 1 };
  const { passed, failed } = count(JSON.parse(readFileSync(file, 'utf8')) as Report);
  return { passed, failed: succeeded ? failed : Math.max(1, failed) };
}

function runTests(): Tally {
  rmSync('test-results', { recursive: true, force: true });
  ensureChromium();
  if (!run('npm run build --silent')) return { passed: 0, failed: 1 };

  const unit = tally<{ numPassedTests: number; numFailedTests: number }>(
    run(`npx vitest run --reporter=default --reporter=json --outputFile.json=${UNIT_REPORT}`),
    UNIT_REPORT,
    (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests }),
  );
  const browser = tally<{ stats: { expected: number; unexpected: number } }>(
    run('npx playwright test --reporter=list,json', { PLAYWRIGHT_JSON_OUTPUT_FILE: BROWSER_REPORT }),
    BROWSER_REPORT,
    ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected }),
  );
  return { passed: unit.passed + browser.passed, failed: unit.failed + browser.failed };
}

const { passed, failed } = runTests();
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
