/** A trail as it stands after some moves, as plain data for the page. */
import { at, hasPip, isDouble, type Pip, type Tile } from '../../engine';
import { tileIn, type TileRect } from '../../layout/attachments';
import { stepX, stepY } from '../../layout/geometry';
import type { Grid } from './grid';
import { laidOf, lineOf, NONE, type Line, type Way } from './line';
import type { Mark, Setup, Square, TrailMove } from './types';

/** A tile where it lies, or could. */
export interface Step extends TrailMove {
  readonly inner: Pip;
  readonly outer: Pip;
  /** The square of the half that joins. */
  readonly from: Square;
  /** One square along the line, as columns and rows. */
  readonly heading: Square;
  readonly rect: TileRect;
}

export interface MarkState extends Mark {
  readonly state: 'open' | 'met' | 'broken';
}

/** Why a line cannot become the solution, as far as can be seen without looking ahead. */
export type Stuck =
  | { readonly code: 'broken-mark'; readonly mark: Mark }
  | { readonly code: 'missed-mark'; readonly mark: Mark }
  | { readonly code: 'no-match'; readonly pip: Pip }
  | { readonly code: 'no-room'; readonly double: boolean }
  | { readonly code: 'too-far'; readonly mark: Mark; readonly steps: number; readonly reach: number };

export interface Position {
  /** The first tile, and those that the player has laid. */
  readonly laid: readonly Step[];
  readonly rack: readonly Tile[];
  /** Every way to lay the next tile, dead ends included. */
  readonly ways: readonly Step[];
  readonly marks: readonly MarkState[];
  readonly stuck: Stuck | null;
  readonly isSolved: boolean;
}

export function stepOf(grid: Grid, way: Way): Step {
  const { tile, inner, outer, place } = way;
  const { squares } = laidOf(grid, way);
  const heading: Square = [stepX(place.heading), stepY(place.heading)];
  return { tile, inner, outer, heading, from: at(squares, 0), to: at(squares, -1), rect: tileIn(place, inner, outer) };
}

export const markAt = ({ grid, clues }: Line, square: number): Mark => ({
  at: grid.squareOf(square),
  pip: clues[square] as Pip,
});

/** Null while the line can go on. It may still be a wrong one. */
export function stuckOf(line: Line): Stuck | null {
  const broken = line.laid.map((way) => line.spoiledBy(way)).find((square) => square !== NONE);
  if (broken !== undefined) return { code: 'broken-mark', mark: markAt(line, broken) };
  const far = line.outOfReach();
  if (line.left === 0) return far === NONE ? null : { code: 'missed-mark', mark: markAt(line, far) };

  const pip = line.last.outer;
  const matching = line.rack().filter((tile) => hasPip(tile, pip));
  if (matching.length === 0) return { code: 'no-match', pip };
  if (line.ways().length === 0) return { code: 'no-room', double: matching.every(isDouble) };
  if (far === NONE) return null;
  const steps = line.grid.distance(far, line.last.place.far);
  return { code: 'too-far', mark: markAt(line, far), steps, reach: line.reach };
}

/** Moves from the first that the rules forbid are left out. */
export function positionOf(setup: Setup, moves: readonly TrailMove[]): Position {
  const line = lineOf(setup, moves);
  const { grid } = line;
  const stateOf = ({ at: square, pip }: Mark): MarkState['state'] => {
    const index = grid.indexOf(square);
    const cover = line.laid.find(({ place }) => place.near === index || place.far === index);
    if (!cover) return 'open';
    return (cover.place.near === index ? cover.inner : cover.outer) === pip ? 'met' : 'broken';
  };
  const stuck = stuckOf(line);
  return {
    laid: line.laid.map((way) => stepOf(grid, way)),
    rack: line.rack(),
    ways: line.ways().map((way) => stepOf(grid, way)),
    marks: setup.marks.map((mark) => ({ ...mark, state: stateOf(mark) })),
    stuck,
    isSolved: line.left === 0 && !stuck,
  };
}
