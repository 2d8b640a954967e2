/**
 * Writes src/puzzles/trails/course.json.
 * Usage: npx tsx scripts/make-trail-course.ts
 *
 * Each trail is the best of many candidates: one that turns on its chapter's idea, and has about as many wrong tiles to
 * see through as its place in the course calls for. Links and progress go by number, so a released course must stay.
 */
import { writeFileSync } from 'node:fs';
import {
  at,
  DOUBLE_SIX,
  hasPip,
  high,
  low,
  range,
  seededRandom,
  sortTiles,
  sum,
  tileOf,
  type Pip,
} from '../src/engine';
import { CHAPTER_LENGTH, chapterOf, COURSE_LENGTH, type Idea } from '../src/puzzles/trails/chapters';
import { candidatesFor, meritOf, type Candidate } from '../src/puzzles/trails/generator';
import type { Laid, Trail } from '../src/puzzles/trails/types';

/** How many trails have a rack of 2, 3, 4 and so on. */
const RUNS = [4, 8, 12, 12, 12, 12, 12, 12, 12, 12, 12];
const RACKS = RUNS.flatMap((length, index) => range(length).map(() => index + 2));

/** The first trail of each depth from 1 up. */
const DEEPER_FROM = [3, 29, 55, 79, 101, 114];

const STEPS_A_TRAIL = 1_200_000;
const MOST_CANDIDATES = 1500;

/** The wrong tiles double about every twelve trails. The first trail of a chapter is a little easier. */
const aimOf = (number: number): number => (2 ** (number / 12) + number / 8) * (number % CHAPTER_LENGTH === 1 ? 0.7 : 1);

function scoreOf(candidate: Candidate, number: number, idea: Idea): number {
  const { trail, reasoning } = candidate;
  const { corners, ...traps } = reasoning.needs;
  const share = idea === 'corners' ? corners / trail.tiles.length : traps[idea] / (1 + sum(Object.values(traps)));
  const offAim = Math.abs(Math.log2((1 + reasoning.wrongTiles) / aimOf(number)));
  return meritOf(candidate, idea) + 5 * share - 4 * offAim;
}

/** The same for two trails that differ only in their numbers, or as mirror images. */
function shapeOf({ start, solution }: Trail): string {
  const squares = [start, ...solution].flatMap((laid) => laid.squares);
  const distances = squares.flatMap(([a, b]) => squares.map(([c, d]) => (a - c) ** 2 + (b - d) ** 2));
  return distances.join();
}

/** A blank is the hardest number to see a match in, so the first chapter has a spare number in its place. */
function withoutBlanks(trail: Trail): Trail {
  const spare = DOUBLE_SIX.numbers.find(
    (pip) => pip > 0 && !trail.tiles.some((tile) => hasPip(tile, pip)) && !hasPip(trail.start.tile, pip),
  );
  const pipFor = (pip: Pip): Pip => (pip === 0 ? (spare ?? pip) : pip);
  const renamed = (laid: Laid): Laid => ({ ...laid, tile: `${pipFor(high(laid.tile))}-${pipFor(low(laid.tile))}` });
  return {
    ...trail,
    start: renamed(trail.start),
    tiles: sortTiles(trail.tiles.map((tile) => tileOf(pipFor(high(tile)), pipFor(low(tile))))),
    marks: trail.marks.map((mark) => ({ ...mark, pip: pipFor(mark.pip) })),
    solution: trail.solution.map(renamed),
  };
}

const course: Trail[] = [];
for (let number = 1; number <= COURSE_LENGTH; number++) {
  const idea = chapterOf(number);
  const doubleChance = { corners: 0, doubles: 0.8 }[idea as string] ?? 0.4;
  const depth = DEEPER_FROM.filter((first) => first <= number).length;
  const brief = { tiles: at(RACKS, number - 1), depth, idea };
  const shapes = new Set(course.map(shapeOf));
  let best: { trail: Trail; score: number } | undefined;
  let count = 0;
  for (const [candidate, steps] of candidatesFor(brief, doubleChance, seededRandom('course', number))) {
    const { trail } = candidate;
    const suits = !shapes.has(shapeOf(trail)) && candidate.reasoning.needs[idea] > 0;
    const score = scoreOf(candidate, number, idea);
    if (suits && (!best || score > best.score)) best = { trail, score };
    if (++count >= MOST_CANDIDATES || (best && steps >= STEPS_A_TRAIL * Math.max(1, depth - 3))) break;
  }
  if (!best) throw new Error(`No new trail suits number ${number}.`);
  course.push(number <= CHAPTER_LENGTH ? withoutBlanks(best.trail) : best.trail);
}
writeFileSync('src/puzzles/trails/course.json', `[\n${course.map((trail) => JSON.stringify(trail)).join(',\n')}\n]\n`);
console.log(`${course.length} trails.`);
