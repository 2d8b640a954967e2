import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { legalMoves, moveKey, range, sortTiles, type Round } from '../../src/engine';
import {
  cluesOf,
  dailyIndex,
  GRADES,
  idOf,
  lineFrom,
  lossOf,
  positionOf,
  PUZZLES,
  THEMES,
  type StoredPuzzle,
} from '../../src/puzzles/best-move';
import { BEST_MOVE_COUNT } from '../../src/puzzles/best-move/count';
import { possibleDeals } from '../../src/puzzles/best-move/deals';
import { mineGame, puzzleIn } from '../../src/puzzles/best-move/mine';
import { CLEAR_LEAD } from '../../src/puzzles/best-move/prover';
import { ENDINGS } from '../../src/puzzles/best-move/themes';
import { dealsThatFit, faultsOf } from './best-move-solver';

/** A step of 13 meets every theme and grade. */
const SAMPLE = PUZZLES.filter((_, index) => process.env.LONG || index % 13 === 0);
const named = (puzzles: readonly StoredPuzzle[]) => puzzles.map((puzzle) => [idOf(puzzle), puzzle] as const);

describe('the set', () => {
  test('has the stated number of puzzles, each with an id of its own', () => {
    expect(PUZZLES).toHaveLength(BEST_MOVE_COUNT);
    expect(BEST_MOVE_COUNT).toBeGreaterThanOrEqual(150);
    expect(new Set(PUZZLES.map(idOf)).size).toBe(BEST_MOVE_COUNT);
  });

  test('has every theme in every grade, easiest first', () => {
    for (const theme of THEMES) {
      const own = PUZZLES.filter((puzzle) => puzzle.theme === theme);
      expect(own.length).toBeGreaterThanOrEqual(30);
      expect([...new Set(own.map(({ grade }) => grade))]).toEqual(GRADES);
    }
  });

  test('is small', () => {
    expect(gzipSync(JSON.stringify(PUZZLES)).length).toBeLessThan(25_000);
  });

  test('an id names the game and the move, not the place in the set', () => {
    expect(idOf({ ...PUZZLES[0]!, table: 'block', game: 41, moves: '6-6 6-1@6-6 pass' })).toBe('block-41-3');
  });

  test('the moves before a puzzle, and its line, are legal as written', () => {
    for (const puzzle of PUZZLES) {
      const { history } = lineFrom(puzzle).at(-1)!;
      expect(history.map(({ move }) => moveKey(move)).join(' ')).toBe(`${puzzle.moves} ${puzzle.line}`);
    }
  });

  test('after any answer, the line ends the round as the theme says and with the same points', () => {
    for (const puzzle of PUZZLES) {
      const stored = lineFrom(puzzle).at(-1)!;
      const answers = legalMoves(positionOf(puzzle)).filter((move) => lossOf(puzzle, move) === 0);
      expect(answers.map(moveKey)).toContain(puzzle.line.split(' ')[0]);
      for (const answer of answers) {
        const end = lineFrom(puzzle, answer).at(-1)!;
        expect(end.result).not.toBeNull();
        expect(ENDINGS[puzzle.theme](end)).toBe(true);
        expect(end.points).toEqual(stored.points);
      }
    }
  });
});

describe.each(named(SAMPLE))('%s', (_, puzzle) => {
  const position = positionOf(puzzle);

  test('is confirmed by the plain solver', () => {
    expect(faultsOf(puzzle, position, CLEAR_LEAD)).toEqual([]);
  });

  test('comes out of its seeded game again', () => {
    expect(mineGame(puzzle.table, puzzle.game)).toEqual(puzzle);
  });

  test('has the deals that the engine accepts, and the same answer and clues in another of them', () => {
    const handsOf = (deals: Round[]) => deals.map(({ hands }) => hands.map(sortTiles).join(' ')).sort();
    const fitting = dealsThatFit(position);
    expect(handsOf(possibleDeals(position, Infinity)!)).toEqual(handsOf(fitting));
    const other = fitting.at(-1)!;
    expect(puzzleIn(other)).toMatchObject({ theme: puzzle.theme, losses: puzzle.losses });
    expect(cluesOf(other)).toEqual(cluesOf(position));
  });
});

describe('the plain solver objects', () => {
  const puzzle = PUZZLES.find(({ theme, deals }) => theme === 'partner' && deals > 1 && deals < 10)!;
  const position = positionOf(puzzle);
  const faults = (changes: Partial<StoredPuzzle>, lead = CLEAR_LEAD) =>
    faultsOf({ ...puzzle, ...changes }, position, lead);

  test('to a wrong answer', () => {
    const losses = Object.fromEntries(Object.entries(puzzle.losses).map(([move, loss]) => [move, Number(!loss)]));
    expect(faults({ losses })).toContain('another move is better in some deal');
  });

  test('to a wrong theme, count or lead', () => {
    expect(faults({ theme: 'out' })).toEqual(['no plan that is blind to hidden tiles ends as promised']);
    expect(faults({ deals: puzzle.deals + 1 })).toEqual(['the number of deals is wrong']);
    expect(faults({}, 500)).toEqual(['the answer is not clearly better']);
  });
});

test('a move that is not in the puzzle is refused by name', () => {
  const puzzle = PUZZLES[0]!;
  expect(() => lossOf(puzzle, { kind: 'pass' })).toThrow('pass is not a move of this puzzle');
  expect(() => positionOf({ ...puzzle, moves: 'draw' })).toThrow('draw is not legal after 0 moves');
});

test('the daily puzzle depends on the day alone, and meets every puzzle before it starts anew', () => {
  const run = (first: number) => range(30).map((day) => dailyIndex(first + day, 30));
  expect(run(21_000).toSorted((a, b) => a - b)).toEqual(range(30));
  expect(run(21_000)).toEqual(run(21_000));
  expect(run(21_030)).not.toEqual(run(21_000));
});
