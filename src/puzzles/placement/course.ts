import { at, type Tile } from '../../engine';
import { generate } from './generator';
import { hintFor, type Hint } from './hint';
import { tileAt } from './tile-rect';
import { readTileRects } from './notation';
import type { Puzzle } from './puzzle';

function choose(table: string, offered: string): Puzzle {
  const choices = readTileRects(offered);
  return { kind: 'choose', table: readTileRects(table), tile: tileAt(at(choices, 0)), choices };
}

const place = (table: string, tile: Tile): Puzzle => ({ kind: 'place', table: readTileRects(table), tile });

const spot = (table: string): Puzzle => ({ kind: 'spot', table: readTileRects(table) });

/** One idea each, on the smallest tables. They come before the numbered puzzles, under ids of their own. */
export const INTRO: readonly Puzzle[] = [
  choose('1|3@0,0', '3|2@4,0 3|2@-4,0'),
  place('2|6@0,0', '6-1'),
  spot('6|1@0,0 1|3@4,0 5|2@8,0'),
  choose('5|2@0,0', '2/4@2,2 2|4@4,-1'),
  choose('1|4@0,0', '4|4@4,0 4/4@4,-1'),
];

/** Links and saved progress go by a puzzle's number, so the order is fixed. */
const PUZZLES = {
  start: [
    choose('1|0@0,6 0|2@4,6 2/1@0,2 2|5@0,0 3/2@8,4', '5/3@8,0 5/3@4,0 3|5@10,4'),
    choose('2/5@0,0', '5/5@0,4 5|5@0,4 5|5@2,2'),
  ],
  matching: [
    choose('4|2@0,0', '6|2@4,0 2|6@4,0 6|2@-4,0'),
    place('1|4@0,0', '4-3'),
    choose('5/1@0,0 1/3@0,4', '3/5@0,-4 5|3@2,6 3/5@0,8'),
    spot('6/2@0,0 2/4@0,4 3|1@2,6 1/5@6,6'),
    choose('0|3@0,0 3|6@4,0 6/1@8,0', '1/3@0,-4 3/1@2,2 1/3@8,4'),
    place('2/5@0,0 5|0@0,4', '6-0'),
    choose('6|4@0,0 4/2@4,0', '1/2@0,2 1/2@4,4 1|2@6,2'),
  ],
  corners: [
    choose('1|6@0,0 6|4@4,0', '2/4@6,-4 4|2@8,0 4/2@6,2'),
    choose('5|3@0,0', '3/1@4,-1 3/1@4,0 3|1@4,0'),
    place('0|2@0,0 2/6@4,0', '6-5'),
    spot('3|6@0,0 6|1@4,0 1/4@8,-1 3/2@0,2 2/5@0,6'),
    choose('2/4@0,0 4|5@0,4', '5/0@2,6 5|0@4,5 5|0@2,6 0/5@4,2'),
    spot('4|0@0,0 0/5@4,0 5/2@5,4 2|3@5,8 6/3@9,6'),
    choose('6|1@0,0 1/3@4,0', '3|6@3,4 3|6@-4,1 3/6@6,2'),
  ],
  doubles: [
    choose('2|4@0,0', '4|4@4,0 4/4@4,0 4/4@4,-1'),
    place('5|1@0,0 1|3@4,0', '3-3'),
    choose('6/2@0,0', '2|2@-1,4 2|2@-1,-2 2|2@2,2'),
    spot('1|5@0,6 2/1@0,2 2|2@-1,0 5/5@4,6 5|6@6,7'),
    place('4|0@0,0 0/6@2,2', '6-6'),
    choose('1|2@0,0 2/5@4,0 5|1@4,4', '1/1@0,2 1/1@-2,-1 1|1@6,6 1/1@8,3'),
    spot('3/3@0,0 3|4@2,1 4/6@6,1 6|6@8,3 3/0@0,4'),
  ],
  branches: [
    choose('6|4@0,1 4/4@4,0', '1/4@4,-4 4|1@6,1 1/4@4,4'),
    choose('2/3@1,0 3|3@0,4', '3/5@0,6 3/5@1,6 3|5@4,4 3/5@4,4'),
    place('5/5@4,0 2|5@0,1 5|0@6,1', '5-3'),
    spot('2|2@4,4 6/2@5,0 2/1@5,6 2/4@8,4 0|2@0,4'),
    choose('1/1@4,0 3|1@0,1 1|6@6,1 1/4@4,4', '6/4@4,-4 6/4@8,3 4/6@4,8 4/6@0,3'),
    place('0|0@0,4 6/0@1,0 0/3@1,6 0|5@4,4', '2-0'),
    spot('6/6@4,0 1|6@0,1 6|3@6,2 6/2@4,4 3/3@10,1 2|2@3,8'),
  ],
  open: [
    choose('6|2@0,0 2/4@2,2 4|6@2,6 1/6@6,4', '5/6@0,-4 5|6@-4,0 6/5@0,2'),
    spot('1|0@4,2 6/1@2,0 0/3@6,4 6|3@2,6 5/6@0,4 6|0@4,0'),
    place('6|0@2,0 0/4@6,0 6/4@0,0 4|2@0,4 4/3@6,4', '2-0'),
    choose('2/0@6,4 3|0@2,6 6|2@4,2 5/3@0,4 2/5@0,0', '3|2@-4,0 2|3@0,-2 3/2@0,-4'),
    choose('6/0@0,4 6|2@0,2 0/2@0,8 5/2@4,0 2|4@2,10 6/4@6,8', '5|6@4,6 6|5@0,0 6|5@8,8'),
    place('3/2@8,2 4|3@4,2 6|2@6,6 6/6@4,5 3|6@0,6 3/5@0,8 0/4@2,0', '6-5'),
    choose('6|3@2,9 3/3@6,8 0/3@6,4 6|0@4,2 1/6@0,7 4/6@2,0', '4|1@4,0 1|4@0,-2 4|1@-4,7 1|4@0,5'),
  ],
  mixed: [
    choose('5/4@0,6 5|3@2,6 3|6@6,6 5/6@8,2 1|5@6,0', '1|4@-4,8 4|1@2,8 4|1@2,-1 4/1@0,10'),
    spot('5/5@6,5 5|3@8,6 3/3@12,4 4|5@2,6 4/4@0,5 0/5@6,1 4/3@12,0 3|0@2,1'),
    place('5|3@0,1 5/1@0,3 3/3@4,0 1|6@0,7 6/6@4,6 6|5@6,7 2/5@8,3', '3-2'),
    choose('1/0@5,2 3|0@1,4 1|1@4,0 3|1@0,0', '5/3@-1,2 5|3@-2,-2 5/3@5,-4'),
    spot('2|2@2,6 4/2@3,2 4|1@3,0 3/2@0,5 1/2@7,0 2/5@3,8 2|0@9,2 5|5@2,12 5|6@6,12'),
    choose('0|0@4,4 6/0@5,0 1|0@0,4 0|4@8,4 0/5@5,6 1/6@0,6', '6|6@1,0 6|6@-1,10 6|6@5,-2 6|6@4,10'),
    place('2|0@3,0 2/1@1,0 1|1@0,4 0/1@7,0 1/6@1,6 6|4@3,8 2/4@7,6', '5-1'),
    spot('2/2@4,0 5|2@0,1 2|6@6,1 2/4@4,4 6|4@10,1 4/3@12,3 4|1@6,6 3/2@12,7 0/2@0,3 2/1@12,11'),
    choose('4/4@0,3 4|1@2,4 2/1@4,0 4/5@0,7 2|6@6,0 6/5@8,2 5|3@2,9', '1/5@6,9 1|5@6,6 5|1@10,4 5/1@0,-1'),
  ],
};

export type ChapterName = 'intro' | keyof typeof PUZZLES;

export interface Chapter {
  readonly name: ChapterName;
  readonly ids: readonly string[];
}

/** The numbered course. */
export const COURSE: readonly Puzzle[] = Object.values(PUZZLES).flat();

export const INTRO_IDS: readonly string[] = INTRO.map((_, index) => `intro-${index + 1}`);

export const CHAPTERS: readonly Chapter[] = [
  { name: 'intro', ids: INTRO_IDS },
  ...Object.entries(PUZZLES).map(([name, puzzles]) => ({
    name: name as ChapterName,
    ids: puzzles.map((puzzle) => String(COURSE.indexOf(puzzle) + 1)),
  })),
];

/** The course first, and then the generated ones. */
export function puzzleAt(number: number): Puzzle {
  if (!Number.isSafeInteger(number) || number < 1)
    throw new RangeError(`Puzzles count from 1, so there is no ${number}.`);
  return COURSE[number - 1] ?? generate(number - COURSE.length);
}

/** A puzzle in its place among the others. */
export interface Entry {
  /** What links and saved progress call it. */
  readonly id: string;
  /** Counted from 1: within the introduction, or else through all the puzzles after it. */
  readonly number: number;
  readonly chapter: ChapterName | 'endless';
  readonly puzzle: Puzzle;
  readonly hint: Hint;
  readonly nextId: string;
}

const NUMBER = /^[1-9]\d{0,11}$/;

export const numberOf = (id: string): number => INTRO_IDS.indexOf(id) + 1 || Number(id);

/** Null if no puzzle has this id. */
export function entryOf(id: string): Entry | null {
  const isIntro = INTRO_IDS.includes(id);
  if (!isIntro && !NUMBER.test(id)) return null;
  const number = numberOf(id);
  const chapter = CHAPTERS.find(({ ids }) => ids.includes(id))?.name ?? 'endless';
  const puzzle = isIntro ? at(INTRO, number - 1) : puzzleAt(number);
  const hint = hintFor(puzzle, chapter === 'corners' ? 2 : 1);
  return { id, number, chapter, puzzle, hint, nextId: isIntro ? (INTRO_IDS[number] ?? '1') : String(number + 1) };
}

/** The lowest number from `from` on that is not among the solved ones. */
export function nextUnsolved(solved: readonly string[], from = 1): number {
  const done = new Set(solved);
  let number = from;
  while (done.has(String(number))) number++;
  return number;
}

/** Where to go on. A player who has solved a numbered puzzle is not sent back to the introduction. */
export function nextUnsolvedId(solved: readonly string[]): string {
  const isBeginner = solved.every((id) => INTRO_IDS.includes(id));
  const intro = isBeginner ? INTRO_IDS.find((id) => !solved.includes(id)) : undefined;
  return intro ?? String(nextUnsolved(solved));
}
