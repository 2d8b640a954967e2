/**
 * A second solver for trails, which shares no code with the first. It paints tiles on cells of a quarter square, and
 * tries every line to its end.
 */
import type { Laid, Setup, Square } from '../../src/puzzles/trails/types';

const DIRECTIONS: Square[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

const plus = (a: Square, b: Square): Square => [a[0] + b[0], a[1] + b[1]];
const same = (a: Square, b: Square) => a[0] === b[0] && a[1] === b[1];
const cell = (x: number, y: number) => (y + 8) * 64 + x + 8;
const cellsOf = ([x, y]: Square, [dx, dy]: Square = [0, 0]) =>
  [0, 1].flatMap((i) => [0, 1].map((j) => cell(2 * x + dx + i, 2 * y + dy + j)));

export interface Piece extends Laid {
  readonly cells: number[];
  readonly heading: Square;
}

const numbersOf = (tile: string) => tile.split('-').map(Number) as [number, number];

export const nameOf = (tile: string) => numbersOf(tile).sort().reverse().join('-');

export class Table {
  readonly line: Piece[] = [];
  private readonly owners = new Int8Array(64 * 64).fill(-1);
  private readonly free = new Set<number>();

  constructor(readonly setup: Setup) {
    const { size, cups, start } = setup;
    for (let x = 0; x < size[0]; x++) {
      for (let y = 0; y < size[1]; y++) {
        if (!cups.some((cup) => same(cup, [x, y]))) for (const each of cellsOf([x, y])) this.free.add(each);
      }
    }
    const [from, to] = start.squares as [Square, Square];
    this.push({ ...start, cells: [...cellsOf(from), ...cellsOf(to)], heading: [to[0] - from[0], to[1] - from[1]] });
  }

  push(piece: Piece) {
    for (const each of piece.cells) this.owners[each] = this.line.length;
    this.line.push(piece);
  }

  pop() {
    for (const each of this.line.pop()!.cells) this.owners[each] = -1;
  }

  with<Found>(piece: Piece, look: () => Found) {
    this.push(piece);
    const found = look();
    this.pop();
    return found;
  }

  rack() {
    const laid = this.line.map(({ tile }) => nameOf(tile));
    return this.setup.tiles.filter((tile) => !laid.includes(tile));
  }

  /** Every way to lay the next tile by the rules. */
  next(): Piece[] {
    const { tile: lastTile, squares, heading } = this.line.at(-1)!;
    const [open, pip] = [squares.at(-1)!, numbersOf(lastTile)[1]];
    const ahead = plus(open, heading);
    const pieces = this.rack().flatMap((name): Piece[] => {
      const [a, b] = numbersOf(name);
      if (a !== pip && b !== pip) return [];
      const tile = `${pip}-${a + b - pip}` as Laid['tile'];
      if (a === b) {
        const cells = [...cellsOf(ahead, [heading[1], heading[0]]), ...cellsOf(ahead, [-heading[1], -heading[0]])];
        const ends = cells.filter((each) => !cellsOf(ahead).includes(each));
        const isOnMark = this.setup.marks.some(({ at }) => cellsOf(at).some((each) => ends.includes(each)));
        return isOnMark ? [] : [{ tile, squares: [ahead], cells, heading }];
      }
      return DIRECTIONS.flatMap((edge) =>
        DIRECTIONS.flatMap((turn) => {
          const isAllowed = same(edge, heading)
            ? squares.length === 2 || same(turn, edge)
            : squares.length === 2 && same(turn, edge);
          if (!isAllowed) return [];
          const [near, far] = [plus(open, edge), plus(plus(open, edge), turn)];
          return { tile, squares: [near, far], cells: [...cellsOf(near), ...cellsOf(far)], heading: turn };
        }),
      );
    });
    const isAlone = (each: number) =>
      [1, -1, 64, -64].every((by) => [-1, this.line.length - 1].includes(this.owners[each + by]!));
    return pieces.filter(({ cells }) =>
      cells.every((each) => this.free.has(each) && this.owners[each] === -1 && isAlone(each)),
    );
  }

  /** The number that lies on a square, if any. */
  shown(square: Square) {
    for (const { tile, squares } of this.line) {
      const index = squares.findIndex((each) => same(each, square));
      if (index >= 0) return numbersOf(tile)[index];
    }
    return undefined;
  }

  hasWrongMark() {
    return this.setup.marks.some(({ at, pip }) => (this.shown(at) ?? pip) !== pip);
  }

  reach() {
    return this.rack().reduce((total, tile) => total + (tile[0] === tile[2] ? 1 : 2), 0);
  }

  stepsTo([x, y]: Square) {
    const open = this.line.at(-1)!.squares.at(-1)!;
    return Math.abs(x - open[0]) + Math.abs(y - open[1]);
  }

  isDeadEnd() {
    const reach = this.reach();
    return (
      this.hasWrongMark() || this.setup.marks.some(({ at }) => this.shown(at) === undefined && this.stepsTo(at) > reach)
    );
  }
}

/** Every solution, and the depth if there is just one. */
export function bruteForce(setup: Setup) {
  const table = new Table(setup);
  const solutions: Laid[][] = [];
  let depth = 0;

  /** The most tiles that can still be laid without a dead end, or Infinity on the way to a solution. */
  function explore(): number {
    if (table.rack().length === 0) {
      solutions.push(table.line.slice(1).map(({ tile, squares }) => ({ tile, squares })));
      return Infinity;
    }
    const lengths = table.next().map((piece) => table.with(piece, () => (table.isDeadEnd() ? 0 : 1 + explore())));
    if (lengths.includes(Infinity)) depth = Math.max(depth, ...lengths.filter(Number.isFinite));
    return Math.max(0, ...lengths);
  }
  explore();
  return { solutions, depth };
}
