import { hintFor } from '../src/coach/advice';
import { range, sum } from '../src/engine';
import {
  choiceViews,
  estimate,
  figuresOf,
  playedRound,
  reasonThatMatters,
  TABLES,
  type Player,
} from '../tests/coach/figures';
import { median } from './quantile';

/** How long a hint and a round's review take, how often a hint has no idea to give, and what a review finds. */

const ROUNDS = Number(process.argv[2] ?? 3);
if (!Number.isInteger(ROUNDS) || ROUNDS < 2) throw new RangeError('The number of rounds must be 2 or more.');

function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return { value, ms: (user + system) / 1000 };
}

const measures = Object.entries(TABLES).flatMap(([table, rules]) =>
  (['expert', 'random'] as const).flatMap((player) =>
    range(ROUNDS).map((index) => {
      const round = playedRound(rules, `bench ${table} ${player} ${index}`, player);
      const { value: figures, ms } = timed(() => figuresOf(round));
      const hints = (player === 'expert' ? choiceViews(round) : []).map((view) => {
        const hint = timed(() => hintFor(view));
        return { ms: hint.ms, reason: reasonThatMatters(view, hint.value) };
      });
      return { ...figures, player, table, ms, hints };
    }),
  ),
);

function timesOf(some: typeof measures): Record<string, string> {
  const hints = some.flatMap((measure) => measure.hints);
  const reasons = hints.flatMap(({ reason }) => reason ?? []);
  return {
    'hint, median ms': median(hints.map(({ ms }) => ms)).toFixed(0),
    'review, median ms': median(some.map(({ ms }) => ms)).toFixed(0),
    '"does best"': `${reasons.filter((code) => code === 'search').length} of ${reasons.length}`,
  };
}

function findingsOf(some: typeof measures): Record<string, string> {
  const cost = (player: Player): string =>
    (sum(some.map((measure) => (measure.player === player ? measure.cost : 0))) / ROUNDS).toFixed(1);
  const { mean, margin } = estimate(some.map(({ luck }) => luck));
  return {
    'cost, expert': cost('expert'),
    'cost, random': cost('random'),
    luck: `${mean.toFixed(1)} ± ${margin.toFixed(1)}`,
  };
}

const rows = Object.keys(TABLES).map((name) => {
  const some = measures.filter(({ table }) => table === name);
  return [name, { ...timesOf(some), ...findingsOf(some) }] as const;
});

console.log(`${ROUNDS} rounds for each table and player, against medium bots. Times are CPU time.`);
console.log("Cost and luck are a round's, in the table's own unit, with 95% intervals.");
console.table({ ...Object.fromEntries(rows), All: timesOf(measures) });
