import { clashes, stepX, stepY, turned, type Box, type Turn } from './geometry';
import type { Link } from './links';
import type { LaidTile, Point } from './types';
import type { Way } from './ways';

/** The space that a tile takes, its bridge included. */
export interface Spot extends Box {
  /** The middle of a plain tile's outer half, or of a double. */
  readonly x: number;
  readonly y: number;
  /** Away from the tile that it joins. A double lies across it. */
  readonly heading: Turn;
  readonly double: boolean;
}

/** How a tile is joined. The joints of a chain fix its whole shape. */
export interface Joint {
  readonly way: Way;
  /** The length of its bridge: 0 for a tile that touches. */
  readonly gap: number;
}

export interface Piece extends Spot, Joint {
  readonly link: Link;
}

/** Where a tile lies that leaves `from` this way. */
export function spotAt(from: Spot, way: Way, double: boolean, gap = 0): Spot {
  const edge = turned(from.heading, way.edge);
  const heading = turned(from.heading, way.turn);
  const reach = from.double && way.edge & 1 ? 3 : 2;
  const startX = from.x + reach * stepX(edge);
  const startY = from.y + reach * stepY(edge);
  const length = double ? gap : gap + 2;
  // `| 0` keeps them small integers: a product can be -0, which would make every coordinate a boxed float.
  const x = (startX + length * stepX(heading)) | 0;
  const y = (startY + length * stepY(heading)) | 0;
  const halfWidth = double && heading & 1 ? 2 : 1;
  const halfHeight = double && !(heading & 1) ? 2 : 1;
  return {
    left: Math.min(startX, x) - halfWidth,
    top: Math.min(startY, y) - halfHeight,
    right: Math.max(startX, x) + halfWidth,
    bottom: Math.max(startY, y) + halfHeight,
    x,
    y,
    heading,
    double,
  };
}

/** A plain lead seen from its other end. */
export function reversed({ left, top, right, bottom, x, y, heading, double }: Spot): Spot {
  const back = turned(heading, 2);
  return { left, top, right, bottom, x: x + 2 * stepX(back), y: y + 2 * stepY(back), heading: back, double };
}

/** The lead is laid as if it left this point. */
export const ORIGIN: Spot = { left: 0, top: 0, right: 0, bottom: 0, x: 0, y: 0, heading: 0, double: false };

export function pieceAt(parent: Spot, link: Link, way: Way, gap = 0): Piece {
  const from = link.behind ? reversed(parent) : parent;
  const { left, top, right, bottom, x, y, heading, double } = spotAt(from, way, link.double, gap);
  return { left, top, right, bottom, x, y, heading, double, link, way, gap };
}

// Pieces are built field by field, in one order: the searches run several times faster on objects of one shape.
export function shifted(piece: Piece, by: Point, link = piece.link): Piece {
  const { heading, double, way, gap } = piece;
  const [left, right, x] = [piece.left + by.x, piece.right + by.x, piece.x + by.x];
  const [top, bottom, y] = [piece.top + by.y, piece.bottom + by.y, piece.y + by.y];
  return { left, top, right, bottom, x, y, heading, double, link, way, gap };
}

/** Rule 4: the piece other than `parent` that a tile here would overlap or share an edge with. */
export function obstacle(spot: Box, parent: Box, pieces: readonly Piece[]): Piece | null {
  const { left, top, right, bottom } = spot;
  for (const piece of pieces) {
    // The hottest loop of all: most pieces are far away, and are ruled out without a call.
    if (piece.left > right || piece.right < left || piece.top > bottom || piece.bottom < top) continue;
    if (piece !== parent && clashes(spot, piece)) return piece;
  }
  return null;
}

export function laidTile({ x, y, heading, double, gap, link }: Piece): LaidTile {
  const behind = (distance: number): Point => ({ x: x - distance * stepX(heading), y: y - distance * stepY(heading) });
  const middle = behind(double ? 0 : 1);
  const [width, height] = (heading % 2 === 0) === double ? [2, 4] : [4, 2];
  const [first, second] = heading < 2 ? [link.inner, link.outer] : [link.outer, link.inner];
  const laid = {
    tile: link.move.tile,
    x: middle.x - width / 2,
    y: middle.y - height / 2,
    width,
    height,
    first,
    second,
  };
  const toJoin = double ? 1 : 3;
  return gap > 0 ? { ...laid, bridge: [behind(toJoin + gap), behind(toJoin)] } : laid;
}
