/** What the customs cost a partner: `npx tsx scripts/measure-partner.ts LEVEL PRESET DEALS [SEED]`. */
import { CUSTOMS } from '../src/bots/partner/customs';
import { playTrial } from '../src/cli/arena/contest';
import { readArenaOptions } from '../src/cli/arena/options';
import { keepingOf, ratioOf } from '../src/cli/arena/report';
import { range } from '../src/engine';

const [level = 'expert', preset = 'partners', deals = '200', seed = 'customs'] = process.argv.slice(2);
const flags = ['--partner', 'customary', '--preset', preset, '--deals', deals, '--seed', seed];
const options = readArenaOptions([level, 'customary', ...flags]);
if (!options) throw new Error('Name a level, a preset and a number of deals.');
const { contest } = options;

// Each deal is played with and without the customs, so that its luck cancels.
const trials = range(contest.trials).map((index) => {
  const trial = playTrial({ ...contest, person: true }, index);
  return { ...trial, edge: trial.edge - playTrial(contest, index).edge };
});
const { mean, high } = ratioOf(trials, 'edge', 'rounds');
const keeping = keepingOf(trials);
const shares = CUSTOMS.map((custom) => {
  const { kept, turns } = keeping[custom];
  return `${custom} ${Math.round((100 * kept) / Math.max(1, turns))}% of ${turns}`;
});
console.log(`${level} in ${preset}: gains ${mean.toFixed(2)} ± ${((high ?? Infinity) - mean).toFixed(2)} a round`);
console.log(`${shares.join(', ')} (${Math.round(process.cpuUsage().user / 1e6)} s of CPU time)`);
