import { describe, expect, it } from 'vitest';
import { digest, high, low, range, sum } from '../../src/engine';
import { overlaps, touches } from '../../src/layout/geometry';
import {
  againstNextEnd,
  CHAPTERS,
  COURSE,
  COURSE_LENGTH,
  fieldOf,
  generate,
  entryOf,
  INTRO,
  INTRO_IDS,
  nextUnsolvedId,
  isRight,
  judge,
  keptInside,
  mistakesOn,
  nextUnsolved,
  openEndsOf,
  tileRectAt,
  puzzleAt,
  readTileRects,
  rightChoices,
  rightPlaces,
  solutionOf,
  tileAt,
  rotated,
  verdictsOn,
  type ChoosePuzzle,
  type PlacePuzzle,
  type TileRect,
  type Puzzle,
  type SpotPuzzle,
} from '../../src/puzzles/placement';

const keyOf = ({ x, y, width, first }: TileRect) => `${x} ${y} ${width} ${first}`;
const keysOf = (positions: readonly TileRect[]) => new Set(positions.map(keyOf));
const codesOf = ({ table, choices }: ChoosePuzzle) => choices.map((choice) => judge(table, choice).code);

function checkChoose(puzzle: ChoosePuzzle) {
  const { table, tile, choices } = puzzle;
  expect(INTRO.includes(puzzle) ? [2] : [3, 4]).toContain(keysOf(choices).size);
  expect(choices.map(tileAt)).toEqual(choices.map(() => tile));
  // The answers by the judge are those found the other way round, from the ends outwards.
  const right = keysOf(rightPlaces(table, tile));
  expect(rightChoices(puzzle)).toEqual(choices.filter((choice) => right.has(keyOf(choice))));
  expect(isRight(table, solutionOf(puzzle))).toBe(true);
  const faults = choices.map((choice) => verdictsOn(table, choice).length);
  expect(Math.max(...faults), 'a wrong choice breaks one rule').toBe(1);
  // The fourth small table is kept for the right place.
  if (rightChoices(puzzle).length === 0) expect(choices).toHaveLength(3);
}

/** Puts every position that the player can reach before the judge. */
function checkPlace(puzzle: PlacePuzzle) {
  const { table, tile } = puzzle;
  const { bounds, start } = fieldOf(puzzle);
  const accepted: TileRect[] = [];
  for (let x = bounds.x; x < bounds.x + bounds.width; x++) {
    for (let y = bounds.y; y < bounds.y + bounds.height; y++) {
      for (const upright of [false, true]) {
        for (const place of [
          tileRectAt({ x, y }, upright, high(tile), low(tile)),
          tileRectAt({ x, y }, upright, low(tile), high(tile)),
        ]) {
          const isInside = x + place.width <= bounds.x + bounds.width && y + place.height <= bounds.y + bounds.height;
          if (isInside && isRight(table, place)) accepted.push(place);
        }
      }
    }
  }
  expect(accepted.length).toBeGreaterThan(0);
  expect(keysOf(accepted)).toEqual(keysOf(rightPlaces(table, tile)));
  let waiting = start;
  for (const turns of range(8)) {
    expect(judge(table, waiting).code, `after ${turns} turns`).toBe('apart');
    waiting = keptInside(rotated(waiting), bounds);
  }
}

function checkSpot({ table }: SpotPuzzle) {
  const mistakes = mistakesOn(table);
  expect(mistakes).toHaveLength(1);
  const [tile, other] = mistakes[0]!.culprits as [TileRect, TileRect];
  expect(verdictsOn(table.slice(0, table.indexOf(tile)), tile)).toHaveLength(1);
  // The player cannot see which of the two was laid first.
  expect([isRight([tile], other), isRight([other], tile)]).toEqual([false, false]);
}

function check(puzzle: Puzzle) {
  const tiles = [...puzzle.table.map(tileAt), ...(puzzle.kind === 'spot' ? [] : [puzzle.tile])];
  expect(new Set(tiles).size).toBe(tiles.length);
  if (puzzle.kind === 'spot') return checkSpot(puzzle);
  expect(mistakesOn(puzzle.table)).toEqual([]);
  if (puzzle.kind === 'choose') checkChoose(puzzle);
  else checkPlace(puzzle);
}

describe('the warm-up', () => {
  it('has sound puzzles on tables of one tile, or three in a row', () => {
    INTRO.forEach(check);
    expect(INTRO.map(({ table }) => table.length)).toEqual([1, 1, 3, 1, 1]);
    expect(INTRO_IDS.map((id) => entryOf(id)!.hint)).toEqual([1, 1, 1, 2, 3]);
  });

  it('leads into puzzle 1, and moves no number', () => {
    expect(INTRO_IDS.map((id) => entryOf(id)!.nextId)).toEqual([...INTRO_IDS.slice(1), '1']);
    expect(entryOf('1')).toMatchObject({ puzzle: COURSE[0], number: 1, nextId: '2' });
    expect(['intro-0', 'intro-6', 'intro-01', 'intro'].map(entryOf)).toEqual([null, null, null, null]);
  });

  it('comes first only for a player who has solved no numbered puzzle', () => {
    const next = [[], ['intro-1', 'intro-3'], INTRO_IDS, ['1'], ['intro-1', '7']].map(nextUnsolvedId);
    expect(next).toEqual(['intro-1', 'intro-2', '1', '2', '1']);
  });
});

describe('the course', () => {
  it('has the length that other screens are told, in numbered chapters', () => {
    expect(COURSE).toHaveLength(COURSE_LENGTH);
    expect(COURSE_LENGTH).toBeGreaterThanOrEqual(40);
    expect(CHAPTERS.flatMap(({ ids }) => ids)).toEqual([
      ...INTRO_IDS,
      ...range(COURSE_LENGTH).map((index) => `${index + 1}`),
    ]);
  });

  it.each(COURSE.map((puzzle, index) => [index + 1, puzzle] as const))('has a sound puzzle %i', (_, puzzle) =>
    check(puzzle),
  );

  it('opens with the 3-5 and the 5-5', () => {
    const [first, second] = COURSE as [ChoosePuzzle, ChoosePuzzle];
    expect([first.tile, ...codesOf(first)]).toEqual(['5-3', 'in-line', 'shuts', 'corner']);
    expect([second.tile, ...codesOf(second)]).toEqual(['5-5', 'double-in-line', 'double-off-centre', 'double-corner']);
    expect(judge(second.table, solutionOf(second)).code).toBe('crosswise');
  });

  it.each([
    ['matching', [1]],
    ['corners', [2]],
    ['doubles', [3]],
    ['branches', [1, 'branch']],
    ['open', [4, 5]],
  ])('teaches its own rules in the chapter %s, with puzzles of all three kinds', (name, hints) => {
    const entries = CHAPTERS.find((chapter) => chapter.name === name)!.ids.map((id) => entryOf(id)!);
    expect(new Set(entries.map(({ hint }) => hint))).toEqual(new Set(hints));
    expect(new Set(entries.map(({ puzzle }) => puzzle.kind)).size).toBe(3);
  });

  it('goes on with the generated puzzles', () => {
    expect(puzzleAt(COURSE_LENGTH + 1)).toEqual(generate(1));
    expect(() => puzzleAt(0)).toThrow('Puzzles count from 1');
  });

  it('finds the next unsolved number', () => {
    expect([nextUnsolved([]), nextUnsolved(['2', '1', '4']), nextUnsolved(['1', '4'], 4)]).toEqual([1, 3, 5]);
  });
});

describe('the endless puzzles', () => {
  const COUNT = process.env.LONG ? 2000 : 500 - COURSE_LENGTH;
  const puzzles = range(COUNT).map((index) => generate(index + 1));

  it(`are sound, ${COUNT} of them`, () => puzzles.forEach(check), 300_000);

  it('differ, and have no, one or several right choices, at any number', () => {
    expect(new Set(puzzles.map((puzzle) => JSON.stringify(puzzle))).size).toBe(COUNT);
    const chosen = puzzles.filter((puzzle) => puzzle.kind === 'choose');
    expect(new Set(chosen.map((puzzle) => rightChoices(puzzle).length))).toEqual(new Set([0, 1, 2]));
    const numbers = chosen.flatMap((puzzle) => rightChoices(puzzle).map((choice) => puzzle.choices.indexOf(choice)));
    expect(new Set(numbers).size).toBe(4);
  });

  it('grow larger, and bring in the later rules', () => {
    const tilesFrom = (start: number) => sum(puzzles.slice(start, start + 8).map(({ table }) => table.length));
    const sizes = [0, 8, 16, 24, 32].map(tilesFrom);
    sizes.slice(1).forEach((size, index) => expect(size).toBeGreaterThan(sizes[index]!));
    const brokenIn = (some: Puzzle[]) =>
      new Set(
        some.flatMap((puzzle) =>
          puzzle.kind === 'choose' ? puzzle.choices.map((choice) => judge(puzzle.table, choice).broken) : [],
        ),
      );
    expect(brokenIn(puzzles.slice(0, 8))).toEqual(new Set([null, 1, 2, 3]));
    expect(brokenIn(puzzles.slice(32))).toEqual(new Set([null, 1, 2, 3, 4, 5]));
  });

  it('stay the same, so that a link keeps its puzzle', () => {
    expect(generate(1).table).toEqual(readTileRects('1/0@0,0 0|0@-1,4 6|0@-5,4 6/6@-7,3'));
    const first500 = [...COURSE, ...puzzles].slice(0, 500);
    expect(Buffer.from(digest(JSON.stringify(first500))).toString('hex', 0, 8)).toBe('a4ec02be03b465e5');
  });
});

it('a tile goes round all the open ends, as it is turned, and lies on top of none', () => {
  const puzzles = range(COURSE_LENGTH).map((index) => puzzleAt(index + 1));
  for (const puzzle of puzzles.filter((each) => each.kind === 'place')) {
    const { table } = puzzle;
    const { bounds, start } = fieldOf(puzzle);
    const ends = openEndsOf(table);
    for (const tile of [start, rotated(start)]) {
      let now = tile;
      const stops = ends.map(() => (now = againstNextEnd(table, now, bounds)));
      expect(stops.filter(({ width, first }) => width !== tile.width || first !== tile.first)).toEqual([]);
      expect(stops.filter((stop) => table.some((other) => overlaps(stop, other)))).toEqual([]);
      expect(ends.filter(({ owner }) => !stops.some((stop) => touches(stop, owner)))).toEqual([]);
    }
  }
});
