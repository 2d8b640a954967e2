import { describe, expect, test } from 'vitest';
import { at, pick, range, seededRandom, type Tile } from '../../src/engine';
import { verdictsOn } from '../../src/puzzles/placement/judge';
import { attemptAt, FAULTS } from '../../src/puzzles/trails/attempt';
import { COURSE } from '../../src/puzzles/trails/course';
import { hintsFor, type Hint } from '../../src/puzzles/trails/hints';
import { moveOf } from '../../src/puzzles/trails/line';
import { positionOf } from '../../src/puzzles/trails/position';
import type { Setup, Square, Trail, TrailMove } from '../../src/puzzles/trails/types';
import { shownHint, turned } from '../../src/ui/screens/trails/turn';
import { nameOf, Table, type Piece } from './trail-brute-force';

const SAMPLE = COURSE.filter((_, index) => process.env.LONG || index % 5 === 2);

const keyOf = ({ tile, to }: TrailMove) => `${tile}@${to}`;

function tableAfter(trail: Setup, moves: readonly TrailMove[]) {
  const table = new Table(trail);
  for (const move of moves) table.push(table.next().find((piece) => keyOf(moveOf(piece)) === keyOf(move))!);
  return table;
}

/** Each stage of a line that is laid by whim until nothing fits. */
function wander(trail: Trail, seed: number): TrailMove[][] {
  const random = seededRandom('wander', seed);
  const stages: TrailMove[][] = [[]];
  for (let ways; (ways = positionOf(trail, at(stages, -1)).ways).length > 0;) {
    stages.push([...at(stages, -1), pick(ways, random)]);
  }
  return stages;
}

test('a position has the ways of the second solver, and is stuck at a dead end or when nothing fits', () => {
  SAMPLE.forEach((trail, seed) => {
    for (const moves of wander(trail, seed)) {
      const { ways, stuck, rack, isSolved } = positionOf(trail, moves);
      const table = tableAfter(trail, moves);
      expect(ways.map(keyOf).sort()).toEqual(table.next().map(moveOf).map(keyOf).sort());
      expect(stuck !== null).toBe(table.isDeadEnd() || (rack.length > 0 && ways.length === 0));
      expect(isSolved).toBe(moves.map(keyOf).join() === trail.solution.map(moveOf).map(keyOf).join());
    }
  });
});

test('the judge of the one-tile puzzles finds no fault by rules 1 to 4 with any way', () => {
  SAMPLE.forEach((trail, seed) => {
    for (const moves of wander(trail, seed)) {
      const { laid, ways } = positionOf(trail, moves);
      const table = laid.map(({ rect }) => rect);
      for (const { rect } of ways) expect([null, 5]).toContain(at(verdictsOn(table, rect), 0).broken);
    }
  });
});

describe('a tile that is put on a square', () => {
  // . . . . . .
  // 1 2 . . . .
  // . . . . 5 .
  // . U . . . .
  const setup: Setup = {
    size: [6, 4],
    start: {
      tile: '1-2',
      squares: [
        [0, 1],
        [1, 1],
      ],
    },
    tiles: ['4-3', '3-3', '3-2', '2-2', '5-4'],
    cups: [[1, 3]],
    marks: [{ at: [4, 2], pip: 5 }],
  };
  const move = (text: string): TrailMove => {
    const [tile, to] = text.split('@');
    return { tile: tile as Tile, to: to!.split(',').map(Number) as unknown as Square };
  };

  test.each([
    ['3-2@3,1', '3,1'],
    ['3-2@2,1', 'unclear'],
    ['2-2@2,1', '2,1'],
    ['4-3@3,1', 'mismatch'],
    ['3-2@5,3', 'apart'],
    ['3-2@0,0', 'crooked'],
    ['3-2@1,0', 'edge'],
    ['3-2@1,3', 'cup'],
    ['3-2@0,1', 'overlaps'],
    ['2-2@3,1', 'double'],
    ['2-2@1,0', 'double'],
    ['2-2@2,1 3-2@3,0', 'straight-on'],
    ['2-2@2,1 3-2@3,1', '4,1'],
    ['3-2@3,1 3-3@4,1', 'half-on-mark'],
    ['3-2@2,0 4-3@0,0', 'touches'],
  ])('%s: %s', (text, expected) => {
    const moves = text.split(' ').map(move);
    const attempt = attemptAt(setup, moves.slice(0, -1), at(moves, -1));
    const { kind } = attempt;
    expect(kind === 'fits' ? String(attempt.step.to) : kind === 'forbidden' ? attempt.fault.code : kind).toBe(expected);
  });

  test('is refused only for a rule that the judge finds broken too', () => {
    SAMPLE.slice(0, 12).forEach((trail, seed) => {
      for (const moves of wander(trail, seed)) {
        const { laid, rack } = positionOf(trail, moves);
        const [columns, rows] = trail.size;
        for (const square of rack[0] ? range(columns * rows) : []) {
          const to = [square % columns, Math.floor(square / columns)] as const;
          const attempt = attemptAt(trail, moves, { tile: at(rack, square % rack.length), to });
          if (attempt.kind !== 'forbidden' || !['crooked', 'double', 'touches'].includes(attempt.fault.code)) continue;
          const { code, tried } = attempt.fault;
          const table = laid.map(({ rect }) => rect);
          const verdicts = verdictsOn(FAULTS[code] === 4 ? table : table.slice(-1), tried);
          expect(verdicts.map(({ broken }) => broken)).toContain(FAULTS[code]);
        }
      }
    });
  });
});

describe('hints', () => {
  /** Meets every line from here that covers no mark wrongly, or every line at all. */
  function everyLine(table: Table, meet: () => void, heedsMarks = true) {
    if (heedsMarks && table.hasWrongMark()) return;
    meet();
    for (const piece of table.next()) table.with(piece, () => everyLine(table, meet, heedsMarks));
  }

  /** Every order in which the tiles can be laid by their numbers alone, until none matches. */
  function chains(open: string, rack: string[]): string[][] {
    const matching = rack.filter((tile) => tile.includes(open));
    if (matching.length === 0) return [[]];
    return matching.flatMap((tile) =>
      chains(tile[0] === open ? tile[2]! : tile[0]!, rack.toSpliced(rack.indexOf(tile), 1)).map((rest) => [
        tile,
        ...rest,
      ]),
    );
  }

  function isStuckWithin(table: Table, more: number): boolean {
    if (table.isDeadEnd()) return true;
    if (table.rack().length === 0) return false;
    return table.next().every((piece) => more > 0 && table.with(piece, () => isStuckWithin(table, more - 1)));
  }

  /** Of the tile laid last. */
  function holds(table: Table, hint: Extract<Hint, { steps: unknown }>): boolean {
    const orders = () => chains(table.line.at(-1)!.tile[2]!, table.rack());
    const always = (isSo: () => boolean) => {
      let so = true;
      everyLine(table, () => (so &&= isSo()), hint.code !== 'runs-out' || hint.byMarks);
      return so;
    };
    const { length } = table.line;
    switch (hint.code) {
      case 'nothing-follows':
        return table.rack().length > 0 && orders().flat().length === 0;
      case 'strands':
        return table.rack().includes(hint.other) && !orders().flat().includes(hint.other);
      case 'no-chain':
        return orders().every((order) => order.length < table.rack().length);
      case 'covers-mark':
        return ![undefined, hint.mark.pip].includes(table.shown(hint.mark.at) as never);
      case 'too-far':
        return hint.reach === table.reach() && table.stepsTo(hint.mark.at) > hint.reach;
      case 'runs-out':
        return hint.more < Math.min(3, table.rack().length) && always(() => table.line.length <= length + hint.more);
      case 'cuts-off':
        return always(() => table.shown(hint.mark.at) === undefined);
      case 'gets-stuck':
        return isStuckWithin(table, hint.within);
    }
  }

  test('each is true, and together they leave only the move', () => {
    for (const trail of SAMPLE) {
      const solution = trail.solution.map(moveOf);
      // The second solver is slow over every line of a full rack.
      for (const laid of range(solution.length).slice(process.env.LONG ? 0 : -8)) {
        const table = tableAfter(trail, solution.slice(0, laid));
        const open = new Map<string, Piece>(table.next().map((piece) => [keyOf(moveOf(piece)), piece]));
        const placesOf = (tile: string) => table.next().filter((piece) => nameOf(piece.tile) === tile);
        const hints = hintsFor(trail, solution.slice(0, laid));
        expect(hints.findIndex(({ code }) => code === 'move')).toBe(Math.max(1, hints.length - 1));
        for (const hint of hints) {
          if (hint.code === 'forced') expect(open.size).toBe(1);
          if (hint.code === 'no-room') expect(placesOf(hint.tile)).toEqual([]);
          if (hint.code === 'move')
            expect([...open.keys(), keyOf(hint.step)]).toEqual(Array(2).fill(keyOf(at(solution, laid))));
          if (!('steps' in hint)) continue;
          if (hint.anywhere) expect(hint.steps).toHaveLength(placesOf(hint.tile).length);
          for (const key of hint.steps.map(keyOf)) {
            expect(
              table.with(open.get(key)!, () => holds(table, hint)),
              JSON.stringify(hint),
            ).toBe(true);
            open.delete(key);
          }
        }
      }
      expect(hintsFor(trail, solution)).toEqual([]);
    }
  });

  test('each is the same on a table that is turned', () => {
    for (const trail of SAMPLE) {
      const { trail: shown, toShown } = turned(trail, true);
      for (const moves of [...wander(trail, 1).slice(0, 3), trail.solution.slice(0, -2).map(moveOf)]) {
        const line = moves.map(({ tile, to }) => ({ tile, to: toShown(to) }));
        const hints = hintsFor(trail, moves).map((hint) => shownHint(hint, positionOf(shown, line), toShown));
        expect(hints).toEqual(hintsFor(shown, line));
      }
    }
  });

  test('a line that has gone wrong is told from which tile', () => {
    SAMPLE.forEach((trail, seed) => {
      const moves = at(wander(trail, seed), -1);
      const wrong = moves.findIndex((move, index) => keyOf(move) !== keyOf(moveOf(at(trail.solution, index))));
      expect(hintsFor(trail, moves)).toMatchObject(wrong < 0 ? [] : [{ code: 'gone-wrong', index: wrong + 1 }]);
    });
  });
});
