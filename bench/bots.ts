/** How fast the searching bots are, in CPU time. Usage, after a build: tsx bench/bots.ts [positions a table] [TABLE…] */
import { chooseMove } from '../src/bots';
import { FastRandom } from '../src/bots/search/fast-random';
import { playOut, type Policy } from '../src/bots/search/playout';
import { tunedPolicy } from '../src/bots/search/search';
import { Worlds } from '../src/bots/search/worlds';
import {
  applyMove,
  at,
  isPlacement,
  legalMoves,
  openEnds,
  presetRules,
  range,
  seatView,
  type Round,
  type Rules,
} from '../src/engine';
import { choices, cpuMs, peakMemory, thinking } from './bot-measures';
import { median } from './quantile';

const POSITIONS = Number(process.argv[2] ?? 100);
const PLAYOUTS = 1000;
/** The fast playouts are repeated, so that they run long enough to time. */
const REPEATS = 30;
/** The two kinds of playout take turns, so that a slow spell of the machine meets both. */
const PAIRS = 9;

const TABLES: Record<string, Rules> = {
  Classic: presetRules('classic'),
  'Classic, 4': presetRules('classic', 4),
  'Classic, 6': presetRules('classic', 6),
  'Classic 2 v 2': presetRules('classic-2v2'),
  Draw: presetRules('draw'),
  Partners: presetRules('partners'),
  'All Fives': presetRules('all-fives'),
  Dominican: presetRules('dominican'),
  Cuban: presetRules('cuban'),
  Jamaican: presetRules('jamaican'),
  'Cut-throat': presetRules('cut-throat'),
};

/**
 * The engine lists the moves, finds the ends that each would leave, and plays the one that the fast playout chose.
 * It is spared the policy's arithmetic, so the ratio is on the low side.
 */
function throughEngine(start: Round, picks: readonly number[]): Round {
  return picks.reduce((round, pick) => {
    const moves = legalMoves(round);
    const options = moves.length > 1 ? moves.filter(isPlacement) : [];
    for (const move of options) openEnds([...round.chain, move], round.rules.doubles);
    return applyMove(round, at(moves, pick));
  }, start);
}

/** One playout from a sampled deal, ready to be run both ways. */
function playoutFrom(position: Round, policy: Policy, seed: number): { fast: () => void; plain: () => void } {
  const worlds = new Worlds(seatView(position), new FastRandom('bench', seed));
  worlds.next();
  const board = worlds.board.clone();
  const start = { ...position, ...worlds.present() };
  const picks: number[] = [];
  let round = start;
  const advance = (pick: number): void => {
    picks.push(pick);
    round = applyMove(round, at(legalMoves(round), pick));
  };
  const recorder: Policy = {
    choose(now, plays, count) {
      const play = policy.choose(now, plays, count);
      while (round.chain.length < now.laid || !legalMoves(round).some(isPlacement)) advance(0);
      advance(legalMoves(round).findIndex((move) => isPlacement(move) && now.ends.playOf(move) === play));
      return play;
    },
  };
  playOut(board, recorder, worlds.order, worlds.pileStart);
  while (!round.result) advance(0);
  if (round.points.join() !== board.points.join()) throw new Error('The two playouts differ.');
  return {
    fast: () => playOut(board.copy(worlds.board), policy, worlds.order, worlds.pileStart),
    plain: () => throughEngine(start, picks),
  };
}

function playoutRates(rules: Rules, rounds: readonly Round[]): Record<string, number> {
  const policy = tunedPolicy(rules);
  const playouts = range(PLAYOUTS).map((seed) => playoutFrom(at(rounds, seed % rounds.length), policy, seed));
  const rate = (way: 'fast' | 'plain', repeats: number): number =>
    (1000 * repeats * PLAYOUTS) / cpuMs(() => range(repeats).forEach(() => playouts.forEach((each) => each[way]())));
  const pairs = range(PAIRS).map(() => ({ fast: rate('fast', REPEATS), plain: rate('plain', 1) }));
  return {
    'playouts/s': Math.round(median(pairs.map(({ fast }) => fast))),
    'engine/s': Math.round(median(pairs.map(({ plain }) => plain))),
    ratio: Math.round(median(pairs.map(({ fast, plain }) => fast / plain))),
  };
}

const asked = process.argv.slice(3);
const unknown = asked.find((name) => !(name in TABLES));
if (unknown) throw new Error(`No table "${unknown}". There are: ${Object.keys(TABLES).join('; ')}.`);

const tables = Object.entries(TABLES)
  .filter(([name]) => asked.length === 0 || asked.includes(name))
  .map(([name, rules]) => ({ name, rules, rounds: choices(rules, POSITIONS) }));
const rows = tables.map(({ name, rules, rounds }) => [
  name,
  {
    'expert ms': thinking(rounds, (view) => chooseMove(view, 'expert', 1)),
    'hard ms': thinking(rounds, (view) => chooseMove(view, 'hard', 1)),
    ...playoutRates(rules, rounds),
  },
]);
console.table(Object.fromEntries(rows));
console.log(`Times are the median and the 99th percentile of ${POSITIONS} positions with a choice.`);
const peak = peakMemory(
  tables.flatMap(({ rounds }) => rounds),
  'expert',
);
console.log(`Peak memory of "dominoes bot" as expert over all of them, Node included: ${peak.toFixed(0)} MB.`);
