/** What a player means by putting a tile on a square, and what the rules say to it. */
import { at, hasPip, high, isDouble, otherPip, type Tile } from '../../engine';
import { tileIn, type Footprint, type TileRect } from '../../layout/attachments';
import { isInside, overlaps, touches, type Rect, type Turn } from '../../layout/geometry';
import { footprintsAfter, footprintTo, isSameSquare, rectOfSquare, squareOfTip } from './grid';
import { lineOf, type Line } from './line';
import { stepOf, type Step } from './position';
import type { Setup, Square, TrailMove } from './types';

/** Each fault, with the laying rule that it breaks. The last three are a trail's own. */
export const FAULTS = {
  mismatch: 1,
  apart: 1,
  crooked: 2,
  'straight-on': 2,
  double: 3,
  overlaps: 4,
  touches: 4,
  edge: null,
  cup: null,
  'half-on-mark': null,
} as const;

export type FaultCode = keyof typeof FAULTS;

export interface Fault {
  readonly code: FaultCode;
  /** The tile as it was tried. */
  readonly tried: TileRect;
  /** What is in its way, or what it should have joined. */
  readonly against: Rect;
}

/** `unclear` is the square straight ahead, where the joining half of several places lies. */
export type Attempt =
  | { readonly kind: 'fits'; readonly step: Step }
  | { readonly kind: 'forbidden'; readonly fault: Fault }
  | { readonly kind: 'unclear' };

const HEADINGS: readonly Turn[] = [0, 1, 2, 3];

/** Of the ways to turn a tile on a square that is no place, the one that comes closest to joining the line. */
function strayFootprint({ last, grid }: Line, to: Square, double: boolean): Footprint {
  const open = last.place.double ? last.place : rectOfSquare(squareOfTip(last.place));
  const doubtOf = (footprint: Footprint): number =>
    4 * Number(overlaps(footprint, last.place)) +
    2 * Number(!touches(footprint, open)) +
    Number(!isInside(footprint, grid.bounds));
  // A double that is put two squares ahead is meant to lie in line, which is a plain tile's shape.
  const shapes = HEADINGS.flatMap((heading) => [footprintTo(to, heading, double), footprintTo(to, heading, false)]);
  return shapes.reduce((best, each) => (doubtOf(each) < doubtOf(best) ? each : best));
}

function faultOf(line: Line, { cups, marks }: Setup, tile: Tile, footprint: Footprint, isPlace: boolean): Fault {
  const { last, grid } = line;
  const inner = hasPip(tile, last.outer) ? last.outer : high(tile);
  const tried = tileIn(footprint, inner, otherPip(tile, inner));
  const fault = (code: FaultCode, against: Rect): Fault => ({ code, tried, against });
  const open = rectOfSquare(squareOfTip(last.place));
  const earlier = line.laid.map(({ place, inner, outer }) => tileIn(place, inner, outer));
  const parent = at(earlier, -1);
  const under = (squares: readonly Square[]): Rect | undefined =>
    squares.map(rectOfSquare).find((square) => overlaps(square, tried));

  if (inner !== last.outer) return fault('mismatch', open);
  if (!touches(tried, last.place.double ? parent : open)) return fault('apart', open);
  const cup = under(cups);
  if (cup) return fault('cup', cup);
  const beneath = earlier.find((other) => overlaps(other, tried));
  if (beneath) return fault('overlaps', beneath);
  if (!isPlace) {
    if (last.place.double) return fault('straight-on', parent);
    return fault(isDouble(tile) ? 'double' : 'crooked', open);
  }
  if (!isInside(tried, grid.bounds)) return fault('edge', tried);
  const neighbour = earlier.find((other) => other !== parent && touches(other, tried));
  if (neighbour) return fault('touches', neighbour);
  const ends = marks.map((mark) => mark.at).filter((square) => !isSameSquare(square, squareOfTip(footprint)));
  return fault('half-on-mark', under(ends) ?? tried);
}

/** The square names a place by its far end, or else by its joining half if only one place has it there. */
export function attemptAt(setup: Setup, moves: readonly TrailMove[], { tile, to }: TrailMove): Attempt {
  const line = lineOf(setup, moves);
  const steps = line.ways().flatMap((way) => (way.tile === tile ? stepOf(line.grid, way) : []));
  const meant = steps.filter((step) => isSameSquare(step.to, to) || isSameSquare(step.from, to));
  if (meant.length > 1) return { kind: 'unclear' };
  if (meant[0]) return { kind: 'fits', step: meant[0] };

  const place = footprintsAfter(line.last.place, isDouble(tile)).find((each) =>
    each.double ? isSameSquare(squareOfTip(each), to) : overlaps(each, rectOfSquare(to)),
  );
  const footprint = place ?? strayFootprint(line, to, isDouble(tile));
  return { kind: 'forbidden', fault: faultOf(line, setup, tile, footprint, place !== undefined) };
}
