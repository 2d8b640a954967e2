/** The rules of a trail. The page, the solver, the hints and the generator all lay tiles through `Line`. */
import {
  at,
  DOUBLE_SIX,
  hasPip,
  high,
  isDouble,
  low,
  otherPip,
  tileIndex,
  tileOf,
  type Pip,
  type Tile,
} from '../../engine';
import { obstacleAt } from '../../layout/attachments';
import type { Turn } from '../../layout/geometry';
import { Grid, isSameSquare, type Place } from './grid';
import type { Laid, Setup, TrailMove } from './types';

/** What a square holds, if not a mark's number. */
export const EMPTY = -1;
export const CUP = -2;

/** No square. */
export const NONE = -1;

/** One way to lay a tile. `inner` is the number that joins. */
export interface Way {
  readonly tile: Tile;
  readonly inner: Pip;
  readonly outer: Pip;
  readonly place: Place;
}

export const isSameWay = (a: Way, b: Way): boolean => a.tile === b.tile && a.place === b.place;

const stepsOf = (tile: Tile): number => (isDouble(tile) ? 1 : 2);

/** A line of tiles that grows and shrinks in place, which keeps a search quick. */
export class Line {
  /** The first tile, and those laid since. */
  readonly laid: Way[];
  /** For each square, a mark's number, `CUP` or `EMPTY`. */
  readonly clues: Int8Array;
  /** The squares that have a mark. */
  marks: readonly number[] = [];
  last: Way;
  /** How many tiles are still to be laid, and how many steps they can take the line. */
  left: number;
  reach: number;
  /** How many tiles have been laid in all, taken back or not: the measure of effort. */
  steps = 0;

  readonly grid: Grid;
  private readonly tiles: readonly Tile[];
  /** For each number, the tiles that have it. */
  private readonly joining: readonly (readonly { tile: Tile; outer: Pip; bit: number }[])[];
  private readonly places: Place[];
  private readonly covered: Uint8Array;
  /** A bit for each tile of the rack that is on the table, by its place in the set. */
  private used = 0;

  constructor(grid: Grid, start: Way, tiles: readonly Tile[]) {
    this.grid = grid;
    this.tiles = tiles;
    this.joining = DOUBLE_SIX.numbers.map((pip) =>
      tiles
        .filter((tile) => hasPip(tile, pip))
        .map((tile) => ({ tile, outer: otherPip(tile, pip), bit: 1 << tileIndex(tile) })),
    );
    this.laid = [start];
    this.places = [start.place];
    this.last = start;
    this.left = tiles.length;
    this.reach = tiles.reduce((total, tile) => total + stepsOf(tile), 0);
    this.clues = new Int8Array(grid.columns * grid.rows).fill(EMPTY);
    this.covered = new Uint8Array(this.clues.length);
  }

  setClue(square: number, clue: number): void {
    this.clues[square] = clue;
    this.marks = [...this.marks.filter((other) => other !== square), ...(clue >= 0 ? [square] : [])];
  }

  rack(): Tile[] {
    return this.tiles.filter((tile) => !(this.used & (1 << tileIndex(tile))));
  }

  /** Rule 4: the earlier tile that one in this place would touch. */
  touched(place: Place): Place | null {
    return obstacleAt(place, this.last.place, this.places);
  }

  /** The square of a cup that a tile here would overlap, or of a mark that a double would half cover. */
  obstacle({ near, far, wings }: Place): number {
    if (this.clues[near] === CUP) return near;
    if (this.clues[far] === CUP) return far;
    for (const wing of wings) if (this.clues[wing] !== EMPTY) return wing;
    return NONE;
  }

  /** Every way in which the rules let the next tile be laid, dead ends included. */
  ways(): Way[] {
    const ways: Way[] = [];
    const inner = this.last.outer;
    let plainPlaces: Place[] | undefined;
    for (const { tile, outer, bit } of this.joining[inner] ?? []) {
      if (this.used & bit) continue;
      const places = inner === outer ? this.freePlaces(true) : (plainPlaces ??= this.freePlaces(false));
      for (const place of places) ways.push({ tile, inner, outer, place });
    }
    return ways;
  }

  lay(way: Way): void {
    this.laid.push(way);
    this.places.push(way.place);
    this.steps++;
    this.toggle(way, 1);
    this.last = way;
  }

  /** Lays it if the rules allow. */
  play({ tile, to }: TrailMove): Way | undefined {
    const way = this.ways().find((each) => each.tile === tile && isSameSquare(this.grid.squareOf(each.place.far), to));
    if (way) this.lay(way);
    return way;
  }

  takeBack(): void {
    this.toggle(this.last, -1);
    this.laid.pop();
    this.places.pop();
    this.last = at(this.laid, this.laid.length - 1);
  }

  /** What `look` finds with this tile laid. */
  trying<Found>(way: Way, look: () => Found): Found {
    this.lay(way);
    const found = look();
    this.takeBack();
    return found;
  }

  isCovered(square: number): boolean {
    return this.covered[square] === 1;
  }

  /** The square of a mark that this tile covers with another number. */
  spoiledBy({ inner, outer, place: { near, far } }: Way): number {
    if (this.clues[near] !== EMPTY && this.clues[near] !== inner) return near;
    return this.clues[far] !== EMPTY && this.clues[far] !== outer ? far : NONE;
  }

  /** The square of an uncovered mark that is farther away than the rest of the rack can reach. */
  outOfReach(): number {
    for (const mark of this.marks) {
      if (!this.isCovered(mark) && this.grid.distance(mark, this.last.place.far) > this.reach) return mark;
    }
    return NONE;
  }

  /** Of the tile laid last. One that nothing can follow is not itself at a dead end. */
  isAtDeadEnd(): boolean {
    return this.spoiledBy(this.last) !== NONE || this.outOfReach() !== NONE;
  }

  private freePlaces(double: boolean): Place[] {
    const places = this.grid.after(this.last.place, double);
    return places.filter((place) => this.obstacle(place) === NONE && !this.touched(place));
  }

  private toggle({ tile, place }: Way, by: 1 | -1): void {
    this.used ^= 1 << tileIndex(tile);
    this.left -= by;
    this.reach -= by * stepsOf(tile);
    this.covered[place.near] = this.covered[place.far] = by > 0 ? 1 : 0;
  }
}

export const moveOf = ({ tile, squares }: Laid): TrailMove => ({
  tile: tileOf(high(tile), low(tile)),
  to: at(squares, -1),
});

export const laidOf = (grid: Grid, { inner, outer, place }: Way): Laid => ({
  tile: `${inner}-${outer}`,
  squares: (place.double ? [place.far] : [place.near, place.far]).map((index) => grid.squareOf(index)),
});

function startOf(grid: Grid, { tile, squares }: Laid): Way {
  const [[nearColumn, nearRow], [column, row]] = [at(squares, 0), at(squares, 1)];
  const heading = (row === nearRow ? 1 - column + nearColumn : 2 - row + nearRow) as Turn;
  const place = grid.plainAt([column, row], heading);
  if (!place) throw new RangeError('The first tile lies off the table');
  // `high` and `low` read the first and the second number, in whichever order they stand.
  return { tile: tileOf(high(tile), low(tile)), inner: high(tile), outer: low(tile), place };
}

/** The line after these moves, as far as the rules allow them. */
export function lineOf({ size, start, tiles, cups, marks }: Setup, moves: readonly TrailMove[] = []): Line {
  const grid = new Grid(size);
  const line = new Line(grid, startOf(grid, start), tiles);
  for (const cup of cups) line.setClue(grid.indexOf(cup), CUP);
  for (const mark of marks) line.setClue(grid.indexOf(mark.at), mark.pip);
  for (const move of moves) if (!line.play(move)) break;
  return line;
}
