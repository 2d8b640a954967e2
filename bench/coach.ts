import { range, sum } from '../src/engine';
import { estimate, figuresOf, playedRound, TABLES, type Player } from '../tests/coach/figures';

/** How long a round's review takes, what it charges `expert` and `random`, and the luck it finds. */

const ROUNDS = Number(process.argv[2] ?? 5);
if (!Number.isInteger(ROUNDS) || ROUNDS < 2) throw new RangeError('The number of rounds must be 2 or more.');

type Measure = ReturnType<typeof figuresOf> & { player: Player; table: string; seconds: number };

const measures = Object.entries(TABLES).flatMap(([table, rules]) =>
  (['expert', 'random'] as const).flatMap((player) =>
    range(ROUNDS).map((index): Measure => {
      const round = playedRound(rules, `bench ${table} ${player} ${index}`, player);
      const start = process.cpuUsage();
      const figures = figuresOf(round);
      const { user, system } = process.cpuUsage(start);
      return { ...figures, player, table, seconds: (user + system) / 1e6 };
    }),
  ),
);

function rowOf(some: readonly Measure[]): Record<string, string> {
  const by = (player: Player): Measure[] => some.filter((measure) => measure.player === player);
  const cost = (player: Player): number => estimate(by(player).map((measure) => measure.cost)).mean;
  function luck(of: readonly Measure[]): string {
    const { mean, margin } = estimate(of.map((measure) => measure.luck));
    return `${mean.toFixed(1)} ± ${margin.toFixed(1)}`;
  }
  const seconds = some.map((measure) => measure.seconds);
  return {
    'CPU s, mean': (sum(seconds) / seconds.length).toFixed(2),
    worst: Math.max(...seconds).toFixed(2),
    'cost, expert': cost('expert').toFixed(2),
    'cost, random': cost('random').toFixed(2),
    'luck, expert': luck(by('expert')),
    'luck, random': luck(by('random')),
  };
}

console.log(`${ROUNDS} rounds for each table and player, against medium bots. Points a round, with 95% intervals.`);
console.table({
  ...Object.fromEntries(Object.keys(TABLES).map((name) => [name, rowOf(measures.filter((it) => it.table === name))])),
  All: rowOf(measures),
});
