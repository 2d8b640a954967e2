import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { at, isDouble, range } from '../../src/engine';
import { chapterOf, COURSE_LENGTH } from '../../src/puzzles/trails/chapters';
import { COURSE } from '../../src/puzzles/trails/course';
import { generateTrail, trailOfDay } from '../../src/puzzles/trails/generator';
import { reasoningOf } from '../../src/puzzles/trails/ideas';
import { TRAIL_LEVELS } from '../../src/puzzles/trails/levels';
import { lineOf, moveOf } from '../../src/puzzles/trails/line';
import { solve } from '../../src/puzzles/trails/solver';
import type { Trail } from '../../src/puzzles/trails/types';
import { bruteForce, nameOf } from './trail-brute-force';
import pins from './trail-pins.json' with { type: 'json' };

const { LONG } = process.env;

/** The rack, the depth and the largest table of each level. */
const LEVELS = {
  1: [2, 4, 0, 1, 5, 6],
  2: [5, 6, 1, 2, 6, 7],
  3: [7, 8, 2, 3, 7, 8],
  4: [9, 10, 3, 4, 8, 9],
  5: [11, 12, 4, 6, 8, 10],
} as const;

function expectSound(trail: Trail) {
  const { tiles, depth, size, start, solution } = trail;
  expect(bruteForce(trail)).toEqual({ solutions: [solution], depth });
  const [fewest, most, shallowest, deepest, columns, rows] = LEVELS[trail.level];
  expect(tiles.length >= fewest && tiles.length <= most, 'rack').toBe(true);
  expect(depth >= shallowest && depth <= deepest, 'depth').toBe(true);
  expect(size[0] <= columns && size[1] <= rows, 'size').toBe(true);
  expect(new Set([nameOf(start.tile), ...tiles]).size).toBe(tiles.length + 1);
}

function expectNoSpareClue(trail: Trail) {
  const withOneLess = [
    ...trail.cups.map((_, index) => ({ ...trail, cups: trail.cups.toSpliced(index, 1) })),
    ...trail.marks.map((_, index) => ({ ...trail, marks: trail.marks.toSpliced(index, 1) })),
  ];
  for (const setup of withOneLess) expect(solve(setup)?.depth ?? Infinity, 'a spare clue').toBeGreaterThan(trail.depth);
}

function reasoningIn(trail: Trail) {
  const line = lineOf(trail, trail.solution.map(moveOf));
  const solution = line.laid.slice(1);
  solution.forEach(() => line.takeBack());
  return reasoningOf(line, solution);
}

describe('the course', () => {
  test('each trail has one solution, its stated depth, and no spare clue', () => {
    expect(COURSE).toHaveLength(COURSE_LENGTH);
    COURSE.forEach(expectSound);
    COURSE.filter((_, index) => LONG || index % 4 === 0).forEach(expectNoSpareClue);
  });

  test('it rises from two tiles to twelve, and never gets shallower', () => {
    for (const measure of [COURSE.map(({ tiles }) => tiles.length), COURSE.map(({ depth }) => depth)]) {
      expect(measure).toEqual(measure.toSorted((a, b) => a - b));
    }
    expect(new Set(COURSE.map(({ tiles }) => tiles.length))).toEqual(new Set(range(11).map((each) => each + 2)));
  });

  test('each trail needs the idea of its chapter, and no double comes before theirs', () => {
    COURSE.forEach((trail, index) => {
      const idea = chapterOf(index + 1);
      expect(reasoningIn(trail).needs[idea], `trail ${index + 1}`).toBeGreaterThan(0);
      if (idea === 'corners') expect(trail.tiles.some(isDouble)).toBe(false);
    });
  });
});

test.each(TRAIL_LEVELS)('generated trails of level %i are sound', (level) => {
  for (const index of range(LONG ? 400 : 3)) {
    const trail = generateTrail(level, index + 1, 'sweep');
    expectSound(trail);
    expectNoSpareClue(trail);
  }
});

test('the days rise from level 1 on Monday to level 5 on Sunday', () => {
  const monday = Date.UTC(2027, 0, 4) / 86_400_000;
  const week = range(7).map((day) => trailOfDay(monday + day));
  expect(week.map(({ level }) => level)).toEqual([1, 2, 2, 3, 3, 4, 5]);
  week.forEach(expectSound);
});

test('the solver refuses a table with two solutions, or none', () => {
  const trail = at(COURSE, 30);
  expect(solve(trail)?.depth).toBe(trail.depth);
  expect(solve({ ...trail, cups: [], marks: [] })).toBeNull();
  expect(solve({ ...trail, cups: [at(at(trail.solution, 0).squares, 0), ...trail.cups] })).toBeNull();
});

/** Links and progress name these trails, so a pin is never changed. Without LONG, every twelfth is made. */
describe('trails are the same in every release', () => {
  const pinOf = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 6);

  function expectPinned(pinned: string, count: number, make: (index: number) => Trail) {
    const all = pinned.split(' ');
    const sample = range(count).filter((index) => LONG || index % 12 === 0);
    expect(sample.map((index) => pinOf(make(index)))).toEqual(sample.map((index) => all[index]));
  }

  test('the course', () => expect(pinOf(COURSE)).toBe(pins.course));

  test.each(TRAIL_LEVELS)('the first 100 of level %i', (level) => {
    expectPinned(at(pins.levels, level - 1), 100, (index) => generateTrail(level, index + 1));
  });

  test('a year of days', () => {
    expectPinned(pins.days, 366, (index) => trailOfDay(Date.parse(pins.firstDay) / 86_400_000 + index));
  });
});
