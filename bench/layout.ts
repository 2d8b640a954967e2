/** The layout over seeded rounds. Usage: tsx bench/layout.ts [rounds a table] [bots|random] */
import { presetRules, range, type Chain, type Rules } from '../src/engine';
import { emptyLayout, extend, frame, placesFor, type Shape, type Size } from '../src/layout';
import { breaches } from '../tests/layout/checker';
import { needsBridge } from '../tests/layout/needs-bridge';
import { laidRound, longLine, TABLES, type Play, type Step } from '../tests/layout/rounds';
import { quantile } from './quantile';
import { measureTableBoxes, type Screen } from './table-box';

type View = readonly [Screen, Shape];

const SCREENS: readonly View[] = [
  ['360x640', 'upright'],
  ['640x360', 'wide'],
];

class Tally {
  rounds = 0;
  bridgedRounds = 0;
  unprovenBridges = 0;
  broken = 0;
  swastikas = 0;
  shut = 0;
  /** For each rearrangement, the tiles that it moved. */
  moved: number[] = [];
  /** For each position, in pixels. */
  shortSides: number[] = [];
  /** For each move, in milliseconds. */
  times: number[] = [];
  longestWork = 0;
  /** For each move of seat 0, the milliseconds to find its tile's places. */
  taps: number[] = [];
}

/** Milliseconds. Wall time counts other programs and CPU time counts other threads, so the lesser is the truer. */
function timeOf(work: () => unknown): number {
  const usage = process.cpuUsage();
  const start = performance.now();
  work();
  const wall = performance.now() - start;
  const { user, system } = process.cpuUsage(usage);
  return Math.min(wall, (user + system) / 1000 || wall);
}

/** A move over this many milliseconds is timed again, to tell its own work from a pause of the machine. */
const SLOW = 2;

/** One position to measure. */
interface Sample extends Omit<Step, 'round'> {
  readonly chain: Chain;
  readonly box: Size;
}

/** The positions of one round, laid with `lay`. */
type Source = (lay: typeof extend) => Iterable<Sample>;

function* playedRound(rules: Rules, seed: number, [screen, shape]: View, lay: typeof extend): Generator<Sample> {
  for (const { round, ...step } of laidRound(rules, seed, shape, play as Play, lay)) {
    yield { ...step, chain: round.chain, box: boxes.at(screen, round, step.layout.bounds.width) };
  }
}

/** No round is this long, so it is held to the smallest box that a Cuban table ever gets. */
function* lineOfForty(seed: number, [screen, shape]: View, lay: typeof extend): Generator<Sample> {
  const rules = presetRules('cuban');
  const line = longLine(seed);
  let layout = emptyLayout(rules, shape);
  for (const [index, placement] of line.entries()) {
    const before = layout;
    layout = lay(before, placement);
    const box = boxes.smallest(screen, rules, layout.bounds.width);
    yield { before, layout, placement, choices: [placement], chain: line.slice(0, index + 1), box };
  }
}

function measureRound(source: Source, tallies: Tally[]): void {
  let time = 0;
  const timed: typeof extend = (layout, placement) => {
    let next = layout;
    time = timeOf(() => (next = extend(layout, placement)));
    return next;
  };
  let bridged = false;
  let unproven = false;
  for (const { chain, box, before, layout, placement, choices } of source(timed)) {
    const shortSide = 2 * frame(layout.bounds, box, Infinity).unit;
    for (const tally of tallies) tally.shortSides.push(shortSide);
    if (!placement) continue;
    const broken = breaches(chain, layout.rules, layout.tiles).map(({ rule }) => rule);
    const moved = before.tiles.filter((tile, index) => JSON.stringify(tile) !== JSON.stringify(layout.tiles[index]));
    const again = time > SLOW ? range(2).map(() => timeOf(() => extend(before, placement))) : [];
    const tap = choices.length > 0 ? timeOf(() => placesFor(before, choices)) : null;
    if (!bridged && layout.tiles.some((tile) => tile.bridge)) [bridged, unproven] = [true, !needsBridge(chain)];
    for (const tally of tallies) {
      tally.times.push(time);
      tally.longestWork = Math.max(tally.longestWork, Math.min(time, ...again));
      if (tap !== null) tally.taps.push(tap);
      if (moved.length > 0) tally.moved.push(moved.length);
      if (broken.some((rule) => rule !== 5 && rule !== 'swastika')) tally.broken++;
      if (broken.includes('swastika')) tally.swastikas++;
      if (broken.includes(5)) tally.shut++;
    }
  }
  for (const tally of tallies) {
    tally.rounds++;
    if (bridged) tally.bridgedRounds++;
    if (unproven) tally.unprovenBridges++;
  }
}

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(2)}%`;

const ROWS: readonly [label: string, target: string, figure: (tally: Tally) => string | number][] = [
  ['Positions that break rules 1 to 4', '0', (t) => t.broken],
  ['Positions with a swastika', '0', (t) => t.swastikas],
  ['Moves that give up rule 5', '', (t) => percent(t.shut, t.times.length)],
  ['Rounds with a bridge', '<= 0.2%', (t) => percent(t.bridgedRounds, t.rounds)],
  ['  of them not proven to need one', '', (t) => t.unprovenBridges],
  [
    'Short side of 22 px or more',
    '>= 99%',
    (t) => percent(t.shortSides.filter((px) => px >= 22).length, t.shortSides.length),
  ],
  ['Smallest short side, px', '>= 18', (t) => quantile(t.shortSides, 0).toFixed(1)],
  ['Moves that rearrange', '<= 2%', (t) => percent(t.moved.length, t.times.length)],
  ['Tiles that they move, median', '', (t) => quantile(t.moved, 0.5)],
  ['Time a move, 99th percentile, ms', '< 4', (t) => quantile(t.times, 0.99).toFixed(2)],
  ['Time a move, longest, ms', '<= 50', (t) => quantile(t.times, 1).toFixed(1)],
  ['  the same, best of three runs', '', (t) => t.longestWork.toFixed(1)],
  ['Time for places, 99th pct, ms', '', (t) => quantile(t.taps, 0.99).toFixed(2)],
];

function printRow(label: string, cells: readonly (string | number)[]): void {
  console.log(label.padEnd(34) + cells.map((cell) => String(cell).padStart(10)).join(''));
}

const [roundsText = '2000', play = 'bots'] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(roundsText) || (play !== 'bots' && play !== 'random')) {
  console.error('Usage: tsx bench/layout.ts [rounds a table, 1 or more] [bots|random]');
  process.exit(2);
}

const boxes = await measureTableBoxes();

for (const screen of SCREENS) {
  const all = new Tally();
  const tallies = Object.values(TABLES).map((rules) => {
    const tally = new Tally();
    for (const seed of range(Number(roundsText)))
      measureRound((lay) => playedRound(rules, seed, screen, lay), [tally, all]);
    return tally;
  });
  const lines = new Tally();
  for (const seed of range(Number(roundsText))) measureRound((lay) => lineOfForty(seed, screen, lay), [lines]);
  const hasTargets = screen[1] === 'upright';
  console.log(`\nLayout on ${screen[0]}: ${roundsText} rounds a table, play: ${play}`);
  printRow('', [...Object.keys(TABLES), 'All', '40 tiles', hasTargets ? 'Target' : '']);
  for (const [label, target, figure] of ROWS)
    printRow(label, [...[...tallies, all, lines].map(figure), hasTargets ? target : '']);
  console.log(
    "The lines of 40 double-nine tiles are no part of All, and are measured in a Cuban table's smallest box.",
  );
}
