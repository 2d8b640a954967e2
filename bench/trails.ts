import { range, sum } from '../src/engine';
import { generateTrail } from '../src/puzzles/trails/generator';
import { hintsFor } from '../src/puzzles/trails/hints';
import { TRAIL_LEVELS } from '../src/puzzles/trails/levels';
import { moveOf } from '../src/puzzles/trails/line';
import { median, quantile } from './quantile';

/** How long a trail of each level takes to make and to give a hint on, and how many clues it has. */

const COUNT = Number(process.argv[2] ?? 100);
if (!Number.isInteger(COUNT) || COUNT < 1) throw new RangeError('The number of trails must be 1 or more.');

function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const start = performance.now();
  return { value: work(), ms: performance.now() - start };
}

const rounded = (value: number): number => Math.round(10 * value) / 10;

const rows = TRAIL_LEVELS.map((level) => {
  const made = range(COUNT).map((index) => timed(() => generateTrail(level, index + 1)));
  const times = made.map(({ ms }) => ms);
  const trails = made.map(({ value }) => value);
  const hints = trails.flatMap((trail) =>
    trail.solution.map((_, laid) => timed(() => hintsFor(trail, trail.solution.slice(0, laid).map(moveOf))).ms),
  );
  return {
    level,
    'median ms': rounded(median(times)),
    'slowest ms': rounded(quantile(times, 1)),
    'slowest hint ms': rounded(quantile(hints, 1)),
    cups: rounded(sum(trails.map(({ cups }) => cups.length)) / COUNT),
    marks: rounded(sum(trails.map(({ marks }) => marks.length)) / COUNT),
  };
});
console.table(rows);
