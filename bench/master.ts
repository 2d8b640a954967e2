/** The time and memory of `master`, beside `expert`. Usage, after a build: tsx bench/master.ts [positions a table] */
import { readFileSync } from 'node:fs';
import { chooseMove } from '../src/bots';
import { masterMove, readMasterWeights } from '../src/bots/master';
import { presetRules } from '../src/engine';
import { choices, cpuMs, peakMemory, thinking } from './bot-measures';

const POSITIONS = Number(process.argv[2] ?? 200);
const PRESETS = ['classic', 'classic-2v2', 'partners', 'dominican', 'puerto-rican', 'jamaican'] as const;

const file = readFileSync('src/bots/master/weights.bin');
const reading = cpuMs(() => readMasterWeights(file));
console.log(`The weights are ${file.length} bytes, read in ${reading.toFixed(0)} ms.`);

const weights = readMasterWeights(file);
const tables = PRESETS.map((name) => ({ name, rounds: choices(presetRules(name), POSITIONS) }));
const rows = tables.map(({ name, rounds }) => [
  name,
  {
    'master ms': thinking(rounds, (view) => masterMove(view, 1, weights)),
    'expert ms': thinking(rounds, (view) => chooseMove(view, 'expert', 1)),
  },
]);
console.table(Object.fromEntries(rows));
console.log(`Times are CPU time: the median and the 99th percentile of ${POSITIONS} positions with a choice.`);
const peak = peakMemory(
  tables.flatMap(({ rounds }) => rounds),
  'master',
);
console.log(`Peak memory of "dominoes bot" as master over all of them, Node included: ${peak.toFixed(0)} MB.`);
