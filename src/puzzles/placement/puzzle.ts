import { at, hasPip, high, low, otherPip, type Tile } from '../../engine';
import type { TileRect } from '../../layout/attachments';
import { boundsOf, centreOf, touches, type Rect } from '../../layout/geometry';
import { openEndsOf, placesAt, type End } from './ends';
import { isRight, judge, type Verdict } from './judge';
import { tileRectAt, type Table } from './tile-rect';

/** A puzzle holds no answer: the judge gives it. */
export type Puzzle = ChoosePuzzle | PlacePuzzle | SpotPuzzle;

export interface ChoosePuzzle {
  readonly kind: 'choose';
  readonly table: Table;
  readonly tile: Tile;
  readonly choices: readonly TileRect[];
}

export interface PlacePuzzle {
  readonly kind: 'place';
  readonly table: Table;
  readonly tile: Tile;
}

export interface SpotPuzzle {
  readonly kind: 'spot';
  readonly table: Table;
}

export interface Mistake {
  readonly tile: TileRect;
  readonly verdict: Verdict;
  /** Either tile of a bad join counts. */
  readonly culprits: readonly TileRect[];
}

export const endsFor = (table: Table, tile: Tile): End[] => openEndsOf(table).filter(({ pip }) => hasPip(tile, pip));

/** The positions that keep rules 1 to 3. */
export const matchingPlaces = (table: Table, tile: Tile): TileRect[] =>
  endsFor(table, tile).flatMap((end) => placesAt(end, end.pip, otherPip(tile, end.pip)));

export const rightPlaces = (table: Table, tile: Tile): TileRect[] =>
  matchingPlaces(table, tile).filter((place) => isRight(table, place));

export const rightChoices = ({ table, choices }: ChoosePuzzle): TileRect[] =>
  choices.filter((choice) => isRight(table, choice));

/** The right place to show: one of the choices, if one is right. */
export function solutionOf(puzzle: ChoosePuzzle | PlacePuzzle): TileRect {
  const offered = puzzle.kind === 'choose' ? rightChoices(puzzle) : [];
  return offered[0] ?? at(rightPlaces(puzzle.table, puzzle.tile), 0);
}

/** Lays the table again, tile by tile, before the judge. */
export function mistakesOn(table: Table): Mistake[] {
  return table.flatMap((tile, index) => {
    const verdict = judge(table.slice(0, index), tile);
    if (verdict.broken === null) return [];
    return [{ tile, verdict, culprits: 'other' in verdict ? [tile, verdict.other] : [tile] }];
  });
}

/** Such ghosts would run into each other on one table. */
export const areCrowded = (choices: readonly TileRect[]): boolean =>
  choices.some((choice, index) => choices.slice(0, index).some((other) => touches(choice, other)));

/** Between the chain and the waiting tile: enough that turning the tile where it waits never brings them together. */
const CLEARANCE = 3;

/** Where the player may move the tile, and where it waits. There is room at every end, so it gives nothing away. */
export function fieldOf({ table, tile }: PlacePuzzle): { bounds: Rect; start: TileRect } {
  const reach = openEndsOf(table).flatMap((end) => [...placesAt(end, 0, 1), ...placesAt(end, 0, 0)]);
  const area = boundsOf([...table, ...reach]);
  const chain = boundsOf(table);
  const corner = {
    x: Math.round(centreOf(area).x) - 2,
    y: Math.max(area.y + area.height, chain.y + chain.height + CLEARANCE),
  };
  const start = tileRectAt(corner, false, high(tile), low(tile));
  return { bounds: boundsOf([area, start]), start };
}
