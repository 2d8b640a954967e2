/** Links and saved progress name a trail by its seed, so every number that is drawn here is fixed for good. */
import { at, pick, range, seededRandom, sortTiles, type Random } from '../../engine';
import { IDEAS, type Idea } from './chapters';
import { addClues } from './clues';
import { Grid } from './grid';
import { reasoningOf, type Reasoning } from './ideas';
import { levelOfRack, LIMITS, TABLES } from './levels';
import { CUP, laidOf, Line, type Way } from './line';
import { markAt } from './position';
import { randomLine } from './random-line';
import { isWithinDepth } from './solver';
import type { Trail, TrailLevel } from './types';

/** The choice ends after this many steps or this many candidates, once there is one. */
const EFFORT = 40_000;
const CANDIDATES = 24;

/** What a try at a line counts for each of its tiles. */
const STEPS_A_TRY = 6;

/** What is asked of a trail. Its rack settles its level. */
export interface Brief {
  readonly tiles: number;
  readonly depth: number;
  /** The reasoning to favour. */
  readonly idea: Idea;
}

export interface Candidate {
  readonly trail: Trail;
  readonly reasoning: Reasoning;
}

function candidateOf(line: Line, solution: readonly Way[], depth: number): Candidate | null {
  const level = levelOfRack(solution.length);
  const { grid, clues } = line;
  const squares = range(clues.length);
  const cups = squares.filter((square) => clues[square] === CUP).map((square) => grid.squareOf(square));
  if (cups.length > LIMITS[level].mostCups || line.marks.length === 0) return null;
  if (depth > 0 && isWithinDepth(line, solution, depth - 1)) return null;
  const trail: Trail = {
    level,
    depth,
    size: [grid.columns, grid.rows],
    start: laidOf(grid, line.last),
    // The rack and the marks are sorted, so that their order tells nothing of the solution.
    tiles: line.rack(),
    cups,
    marks: squares.filter((square) => line.marks.includes(square)).map((square) => markAt(line, square)),
    solution: solution.map((way) => laidOf(grid, way)),
  };
  return { trail, reasoning: reasoningOf(line, solution) };
}

/** Trails without end, each with the steps taken so far. `doubleChance` is that of a double where one fits. */
export function* candidatesFor(
  { tiles, depth }: Brief,
  doubleChance: number,
  random: Random,
): Generator<[Candidate, number], never> {
  const grids = (TABLES[tiles] ?? []).map((size) => new Grid(size));
  for (let steps = 0; ; steps += STEPS_A_TRY * tiles) {
    const grid = pick(grids, random);
    const [start, ...solution] = randomLine(grid, tiles, doubleChance, random) ?? [];
    if (!start) continue;
    const line = new Line(grid, start, sortTiles(solution.map(({ tile }) => tile)));
    const candidate = addClues(line, solution, depth, random) && candidateOf(line, solution, depth);
    steps += line.steps;
    if (candidate) yield [candidate, steps];
  }
}

/** A good trail has few clues, a choice at many steps, and turns on the idea that was asked for. */
export function meritOf({ trail, reasoning: { needs, choices } }: Candidate, idea: Idea): number {
  const hasBothKinds = trail.cups.length > 0;
  return 2 * Math.sqrt(needs[idea]) + choices / 2 + Number(hasBothKinds) - trail.cups.length - trail.marks.length;
}

/** The best of the candidates that the effort allows. */
function trailFor(brief: Brief, random: Random): Trail {
  const { idea } = brief;
  const doubleChance = idea === 'doubles' ? 0.8 : 0.4;
  const found: Candidate[] = [];
  for (const [candidate, steps] of candidatesFor(brief, doubleChance, random)) {
    found.push(candidate);
    if (steps >= EFFORT || found.length === CANDIDATES) break;
  }
  return found.reduce((best, each) => (meritOf(each, idea) > meritOf(best, idea) ? each : best)).trail;
}

/** The trail with this number, counted from 1. The game's endless trails have no seed. The ideas take turns. */
export function generateTrail(level: TrailLevel, number: number, seed = ''): Trail {
  const random = seededRandom('trail', level, seed, number);
  const { racks, depths } = LIMITS[level];
  const turn = seededRandom('trail', level, seed).below(IDEAS.length) + number;
  return trailFor(
    { tiles: pick(racks, random), depth: pick(depths, random), idea: at(IDEAS, turn % IDEAS.length) },
    random,
  );
}

/** From Monday. */
const WEEK = [
  { tiles: 4, depth: 1 },
  { tiles: 5, depth: 2 },
  { tiles: 6, depth: 2 },
  { tiles: 7, depth: 3 },
  { tiles: 8, depth: 3 },
  { tiles: 10, depth: 4 },
  { tiles: 12, depth: 5 },
];

/** Days count from 1970, which began on a Thursday. */
export const trailOfDay = (day: number): Trail =>
  trailFor(
    { ...at(WEEK, (day + 3) % WEEK.length), idea: at(IDEAS, day % IDEAS.length) },
    seededRandom('trail of the day', day),
  );
