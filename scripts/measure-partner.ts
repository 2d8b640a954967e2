/** What the customs cost a partner: `npx tsx scripts/measure-partner.ts LEVEL PRESET ROUNDS [SEED]`. */
import { CUSTOMS } from '../src/bots/partner/customs';
import { keepingOf } from '../src/cli/arena/report';
import { levelMove } from '../src/cli/level-move';
import { PRESET_NAMES, presetRules, range, readLevel } from '../src/engine';
import { describeGains, playPair } from './paired-rounds';

const [name = 'expert', game = 'partners', rounds = '200', seed = 'opposite'] = process.argv.slice(2);
const [level, preset] = [readLevel(name), PRESET_NAMES.find((each) => each === game && presetRules(each).teams)];
if (!level || !preset || !(Number(rounds) > 1)) throw new Error('Name a level, a team preset and a number of rounds.');

const pairs = range(Number(rounds)).map((index) =>
  playPair((view, own) => levelMove(view, level, own), presetRules(preset), `${seed}/${index}`),
);
const keeping = keepingOf(pairs);
const shares = CUSTOMS.map((custom) => {
  const { kept, turns } = keeping[custom];
  return `${custom} ${Math.round((100 * kept) / Math.max(1, turns))}% of ${turns}`;
});
console.log(`${level} in ${preset} gains ${describeGains(pairs)}.`);
console.log(`${shares.join(', ')} (${Math.round(process.cpuUsage().user / 1e6)} s of CPU time)`);
