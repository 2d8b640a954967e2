import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { isPlacement, legalMoves, moveKey, range, sortTiles, type Round } from '../../src/engine';
import { en } from '../../src/i18n/en';
import { DAILY_PUZZLES, dailyIndex, GRADES, idOf, positionOf, PUZZLES, THEMES } from '../../src/puzzles/best-move';
import { cluesOf } from '../../src/puzzles/best-move/clues';
import { BEST_MOVE_COUNT } from '../../src/puzzles/best-move/count';
import { possibleDeals } from '../../src/puzzles/best-move/deals';
import { faultOf, rightInstead, type Fault } from '../../src/puzzles/best-move/fault';
import { refute, type Line } from '../../src/puzzles/best-move/lines';
import { mineGame } from '../../src/puzzles/best-move/mine';
import { goalIn, problemOf, rightMoves } from '../../src/puzzles/best-move/problem';
import { SHOWS } from '../../src/puzzles/best-move/themes';
import { provenTask } from '../../src/ui/exercise/proven-task';
import { puzzleOfDay } from '../../src/ui/screens/best-move/course';
import { dealsThatFit, faultsOf, scoreOf } from './best-move-solver';

/** The check script runs the plain solver on them all. */
const SAMPLE = PUZZLES.filter((_, index) => index % 13 === 0);
const PROBLEMS = new Map(PUZZLES.map((puzzle) => [puzzle.name, problemOf(positionOf(puzzle), puzzle.goal)]));

const puzzleNamed = (name: string) => PUZZLES.find((puzzle) => puzzle.name === name)!;
const taskOf = (name: string) => provenTask(en, positionOf(puzzleNamed(name)), puzzleNamed(name).goal);
const digest = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

function rulingOn(name: string, written: string) {
  const task = taskOf(name);
  const moves = legalMoves(task.position).filter(isPlacement);
  return task.judge(
    task.position,
    moves.find((move) => moveKey(move) === written)!,
  );
}

describe('the set', () => {
  test('has the stated number of puzzles, each with an id and a name of its own', () => {
    expect(PUZZLES).toHaveLength(BEST_MOVE_COUNT);
    expect(new Set(PUZZLES.map(idOf)).size).toBe(BEST_MOVE_COUNT);
    expect(PROBLEMS.size).toBe(BEST_MOVE_COUNT);
  });

  test('has every theme, goes grade by grade, and begins with small positions and open hands', () => {
    expect(new Set(PUZZLES.map(({ theme }) => theme))).toEqual(new Set(THEMES));
    expect(PUZZLES.map(({ grade }) => grade).filter((grade, index, all) => grade !== all[index - 1])).toEqual(GRADES);
    for (const { chain, rules } of PUZZLES.slice(0, 12).map(positionOf)) {
      expect(chain.length).toBeLessThanOrEqual(4);
      expect(rules.openHands).toBe(true);
    }
  });

  test('labels each puzzle with a theme that its answer shows', () => {
    const misfits = PUZZLES.filter(
      ({ name, theme }) => !SHOWS[theme](taskOf(name).answer(PROBLEMS.get(name)!.position).line),
    );
    expect(misfits.map(({ name }) => name)).toEqual([]);
  });

  test('is small', () => {
    expect(gzipSync(JSON.stringify(PUZZLES)).length).toBeLessThan(25_000);
  });

  // The digests and the days are those of commit 0060427.
  test('keeps the ids, positions and answers of numbers 1 to 179, and the puzzle of each day', () => {
    const first = range(179).map((index) => puzzleNamed(String(index + 1)));
    expect(digest(first.map((puzzle) => [idOf(puzzle), puzzle.moves, positionOf(puzzle).hands]))).toBe(
      '06d934668d188e3b',
    );
    expect(digest(first.map(({ name }) => rightMoves(PROBLEMS.get(name)!).map(moveKey).sort()))).toBe(
      '1edb6dfe7f2b287b',
    );
    expect(DAILY_PUZZLES).toEqual(first);
    expect([20_000, 20_811, 20_812, 21_000].map((day) => puzzleOfDay(day).number)).toEqual([11, 128, 109, 28]);
  });

  test('an added puzzle comes out of its seeded game again', () => {
    const { table, theme, grade, game } = puzzleNamed('intro-1');
    const most = { laid: 2, held: 6, deals: 1 };
    expect(puzzleNamed('intro-1')).toMatchObject(mineGame({ table, theme, grade, most }, game)!);
  });
});

const plays = (line: Line, seat: number, tile: string) =>
  line.some(({ history }) => {
    const last = history.at(-1)!;
    return last.seat === seat && isPlacement(last.move) && last.move.tile === tile;
  });

const awardsIn = (line: Line) =>
  line
    .at(-1)!
    .events.flatMap((event) =>
      event.kind === 'awarded' && event.move >= line[0]!.history.length - 1 ? [event.award] : [],
    );

/** Whether the fault happens in the line that is shown, and does not in the right line on the same deal. */
function isTrue(fault: Fault, wrong: Line, right: Line): boolean {
  const lastTurns = (line: Line) => line.map(({ history }) => history.at(-1)!);
  const turnsDiffer = (seat: number, passing: Line, placing: Line) =>
    lastTurns(passing).some(
      (turn, step) => turn.seat === seat && turn.move.kind === 'pass' && lastTurns(placing)[step]?.move.kind === 'join',
    );
  const ours = (line: Line, kind: string) =>
    awardsIn(line).reduce((total, award) => total + (award.kind === kind && award.side === 0 ? award.points : 0), 0);
  switch (fault.kind) {
    case 'sheds':
      return plays(wrong, fault.seat, fault.tile) && !plays(right, fault.seat, fault.tile);
    case 'stuck':
      return plays(right, fault.seat, fault.tile) && !plays(wrong, fault.seat, fault.tile);
    case 'letsIn':
      return plays(wrong, fault.seat, fault.tile) && turnsDiffer(fault.seat, right, wrong);
    case 'shutsOut':
      return turnsDiffer(fault.seat, wrong, right);
    case 'pays':
      return awardsIn(wrong).some(
        ({ kind, side, points }) => kind === fault.award && side === 1 && points === fault.points,
      );
    case 'forgoes':
      return (
        ours(wrong, fault.award) === fault.points &&
        ours(right, fault.award) === fault.best &&
        fault.points < fault.best
      );
    default:
      return false;
  }
}

test('every wrong first move of every puzzle is played out to a missed goal, and its fault is named truly', () => {
  for (const [name, problem] of PROBLEMS) {
    const right = rightMoves(problem).map(moveKey);
    for (const move of legalMoves(problem.position).filter(isPlacement)) {
      if (right.includes(moveKey(move))) continue;
      const refutation = refute(problem, problem.position, move);
      const fault = faultOf(problem, refutation);
      const where = `${name} ${moveKey(move)} ${JSON.stringify(fault)}`;
      expect(scoreOf(refutation.line.at(-1)!), where).toBeLessThan(problem.goal.margin);
      expect(isTrue(fault, refutation.line, rightInstead(problem, refutation)), where).toBe(true);
    }
  }
}, 60_000);

test('a goal that is a smaller loss says so, and no other does', () => {
  for (const [name, { position, goal }] of PROBLEMS) {
    const isLoss = goal.margin < scoreOf(position);
    expect(/the loss/.test(taskOf(name).goal), name).toBe(isLoss);
  }
});

test('going out is not enough in puzzle 1, nor scoring at once in puzzle 85, and each is told why', () => {
  expect([taskOf('1').goal, rulingOn('1', '3-2@3-3')]).toMatchObject([
    'Make sure of winning by 8 points or more.',
    { kind: 'missed', text: 'The 3-2 lets Cat get rid of the 4-4: you go out, and you win by only 4 points.' },
  ]);
  expect([taskOf('85').goal, rulingOn('85', '1-6@1-1')]).toMatchObject([
    'From here, make sure to outscore Cat by 15 or more.',
    {
      kind: 'missed',
      text: 'The 6-1 lets Cat play the 3-3 instead of passing: Cat goes out, and in this puzzle you score the same as Cat.',
    },
  ]);
});

describe.each(SAMPLE.map(({ name }) => name))('puzzle %s', (name) => {
  const { goal } = puzzleNamed(name);
  const position = positionOf(puzzleNamed(name));

  test('is confirmed by the plain solver', () => {
    expect(faultsOf(taskOf(name), goal)).toEqual([]);
  });

  test('has the deals that the engine accepts, and the same goal and clues in another of them', () => {
    const handsOf = (deals: Round[]) => deals.map(({ hands }) => hands.map(sortTiles).join(' ')).sort();
    const fitting = dealsThatFit(position);
    expect(handsOf(possibleDeals(position, Infinity)!)).toEqual(handsOf(fitting));
    expect(goalIn(fitting.at(-1)!, goal.told)).toEqual(goal);
    expect(cluesOf(fitting.at(-1)!)).toEqual(cluesOf(position));
  });
});

describe('the plain solver objects', () => {
  const { goal } = puzzleNamed('1');
  const taskWith = (margin: number) => provenTask(en, positionOf(puzzleNamed('1')), { margin });

  test('to a judge that rejects a move which meets the goal', () => {
    expect(faultsOf(taskWith(goal.margin), { margin: 1 })).toContain(
      'a move is judged by something else than the goal',
    );
  });

  test('to a goal that every move meets', () => {
    expect(faultsOf(taskWith(-99), { margin: -99 })).toContain('every move meets the goal');
  });
});

test('a move or a told tile that does not fit the position is refused by name', () => {
  const puzzle = puzzleNamed('1');
  expect(() => positionOf({ ...puzzle, moves: 'draw' })).toThrow('draw is not legal after 0 moves');
  expect(() => problemOf(positionOf(puzzle), { margin: 1, told: [{ seat: 1, tile: '6-6' }] })).toThrow('No deal fits');
});

test('the daily puzzle depends on the day alone, and meets every puzzle before it starts anew', () => {
  const run = (first: number) => range(30).map((day) => dailyIndex(first + day, 30));
  expect(run(21_000).toSorted((a, b) => a - b)).toEqual(range(30));
  expect(run(21_000)).toEqual(run(21_000));
  expect(run(21_030)).not.toEqual(run(21_000));
});
