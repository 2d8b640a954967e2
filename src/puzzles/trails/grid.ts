/** The places of a trail's table, from the layout's geometry. A square is two of its units, and has an index. */
import {
  AHEAD,
  DOUBLE_ATTACHMENTS,
  footprintAt,
  PLAIN_ATTACHMENTS,
  type Footprint,
  type Tip,
} from '../../layout/attachments';
import { isInside, isSideways, stepX, stepY, type Rect, type Turn } from '../../layout/geometry';
import type { Setup, Square } from './types';

export const UNITS_A_SQUARE = 2;

/** Where a tile can lie, whatever its numbers. */
export interface Place extends Footprint {
  /** The squares of its joining half and of its open half. For a double, both are its middle. */
  readonly near: number;
  readonly far: number;
  /** The two squares that a double half covers. */
  readonly wings: readonly number[];
  /** The places that can follow it, of a plain tile and of a double, once they have been asked for. */
  readonly next: [plain?: readonly Place[], double?: readonly Place[]];
}

export const isSameSquare = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];

export const rectOfSquare = ([column, row]: Square): Rect => ({ x: 2 * column, y: 2 * row, width: 2, height: 2 });

/** The square in which a tile's open half, or a double's middle, lies. */
export const squareOfTip = ({ tipX, tipY }: Tip): Square => [(tipX - 1) / 2, (tipY - 1) / 2];

/** Rules 2 and 3, and no branching: after a double the line goes straight on. They may lie off the table. */
export function footprintsAfter(last: Tip, double: boolean): Footprint[] {
  const attachments = double ? DOUBLE_ATTACHMENTS : last.double ? [AHEAD] : PLAIN_ATTACHMENTS;
  return attachments.map((attachment) => footprintAt(last, attachment, double));
}

/** A tile with its open half on this square, or a double with its middle there. */
export function footprintTo([column, row]: Square, heading: Turn, double: boolean): Footprint {
  const back = double ? 1 : 2;
  const [tipX, tipY] = [2 * (column - back * stepX(heading)) + 1, 2 * (row - back * stepY(heading)) + 1];
  return footprintAt({ tipX, tipY, heading, double: false }, AHEAD, double);
}

export class Grid {
  readonly columns: number;
  readonly rows: number;
  readonly bounds: Rect;
  private readonly places = new Map<number, Place>();

  constructor([columns, rows]: Setup['size']) {
    this.columns = columns;
    this.rows = rows;
    this.bounds = { x: 0, y: 0, width: UNITS_A_SQUARE * columns, height: UNITS_A_SQUARE * rows };
  }

  indexOf([column, row]: Square): number {
    return row * this.columns + column;
  }

  squareOf(index: number): Square {
    return [index % this.columns, Math.floor(index / this.columns)];
  }

  /** Steps along rows and columns. */
  distance(from: number, to: number): number {
    const { columns } = this;
    return Math.abs((from % columns) - (to % columns)) + Math.abs(((from / columns) | 0) - ((to / columns) | 0));
  }

  /** The place of a plain tile with its open half on this square. Undefined if its other half is off the table. */
  plainAt(square: Square, heading: Turn): Place | undefined {
    return this.placeOf(footprintTo(square, heading, false));
  }

  /** The places on the table for the tile after this one. */
  after(last: Place, double: boolean): readonly Place[] {
    return (last.next[double ? 1 : 0] ??= footprintsAfter(last, double).flatMap((each) => this.placeOf(each) ?? []));
  }

  /** Each place is made once, so that a search does no geometry twice and can compare places with `===`. */
  private placeOf(footprint: Footprint): Place | undefined {
    if (!isInside(footprint, this.bounds)) return undefined;
    const { x, y, width, height, tipX, tipY, heading, double } = footprint;
    const far = this.indexOf(squareOfTip(footprint));
    const key = 8 * far + 2 * heading + Number(double);
    let place = this.places.get(key);
    if (!place) {
      const near = double ? far : far - stepX(heading) - stepY(heading) * this.columns;
      const across = isSideways(heading) ? 1 : this.columns;
      const wings = double ? [far - across, far + across] : [];
      place = { x, y, width, height, tipX, tipY, heading, double, near, far, wings, next: [undefined, undefined] };
      this.places.set(key, place);
    }
    return place;
  }
}
