/** The rules of laying as geometry: where one tile can lie against another. The placement puzzles use them too. */
import type { Pip } from '../engine';
import { isSideways, stepX, stepY, touches, turned, type Rect, type Turn } from './geometry';

/** A tile as it lies: 4×2 flat, or 2×4 upright. */
export interface TileRect extends Rect {
  /** The left or top half. */
  readonly first: Pip;
  readonly second: Pip;
}

/** One way for a tile to lie against the tile that it joins, seen along that tile's heading. */
export interface Attachment {
  /** The edge at which the matching half lies. */
  readonly edge: Turn;
  /** Where the tile points from there. */
  readonly turn: Turn;
}

export const AHEAD: Attachment = { edge: 0, turn: 0 };
export const RIGHT: Attachment = { edge: 1, turn: 1 };
export const BACK: Attachment = { edge: 2, turn: 2 };
export const LEFT: Attachment = { edge: 3, turn: 3 };
export const AHEAD_RIGHT: Attachment = { edge: 0, turn: 1 };
export const AHEAD_LEFT: Attachment = { edge: 0, turn: 3 };

/** The four sides of a double, indexed by turn. Its long sides are ahead and back. */
export const SIDES: readonly Attachment[] = [AHEAD, RIGHT, BACK, LEFT];

/** Rule 2: a plain tile joins a plain tile in line, or at one of four corners. */
export const PLAIN_ATTACHMENTS: readonly Attachment[] = [AHEAD, RIGHT, LEFT, AHEAD_RIGHT, AHEAD_LEFT];

/** Rule 3: a double lies across the tip of the tile that it joins, and nowhere else. */
export const DOUBLE_ATTACHMENTS: readonly Attachment[] = [AHEAD];

/** What a move's suffix calls it: the edge, and then the turn if that differs. */
export const suffixOf = ({ edge, turn }: Attachment): string =>
  'arbl'.charAt(edge) + (turn === edge ? '' : 'arbl'.charAt(turn));

export function mirrored(attachment: Attachment): Attachment {
  if (attachment.turn === 1) return attachment === RIGHT ? LEFT : AHEAD_LEFT;
  if (attachment.turn === 3) return attachment === LEFT ? RIGHT : AHEAD_RIGHT;
  return attachment;
}

/** The point from which the next tile is laid: the middle of a plain tile's outer half, or of a double. */
export interface Tip {
  readonly tipX: number;
  readonly tipY: number;
  /** The direction in which the chain runs here. A double lies across it. */
  readonly heading: Turn;
  readonly double: boolean;
}

/** The space that a tile takes, its bridge included, and its tip. */
export interface Footprint extends Rect, Tip {}

/** Where a tile lies that is attached to `from` like this. `gap` is the length of its bridge. */
export function footprintAt(from: Tip, attachment: Attachment, double: boolean, gap = 0): Footprint {
  const edge = turned(from.heading, attachment.edge);
  const heading = turned(from.heading, attachment.turn);
  const reach = from.double && isSideways(attachment.edge) ? 3 : 2;
  const startX = from.tipX + reach * stepX(edge);
  const startY = from.tipY + reach * stepY(edge);
  const length = double ? gap : gap + 2;
  // `| 0` keeps them small integers: a product can be -0, which would make every coordinate a boxed float.
  const tipX = (startX + length * stepX(heading)) | 0;
  const tipY = (startY + length * stepY(heading)) | 0;
  const vertical = isSideways(heading);
  const across = double ? 4 : 2;
  const width = vertical ? across : length + 2;
  const height = vertical ? length + 2 : across;
  const x = (Math.min(startX, tipX) - (vertical && double ? 2 : 1)) | 0;
  const y = (Math.min(startY, tipY) - (!vertical && double ? 2 : 1)) | 0;
  return { x, y, width, height, tipX, tipY, heading, double };
}

/** The tile in a footprint that has no bridge, with `inner` towards the tile that it joins. */
export function tileIn({ x, y, width, height, heading }: Footprint, inner: Pip, outer: Pip): TileRect {
  const [first, second] = heading < 2 ? [inner, outer] : [outer, inner];
  return { x, y, width, height, first, second };
}

/** Rule 4: the first tile other than `parent` that a tile here would overlap or share an edge with. */
export function obstacleAt<Laid extends Rect>(place: Rect, parent: Rect, table: readonly Laid[]): Laid | null {
  const { x: left, y: top } = place;
  const right = left + place.width;
  const bottom = top + place.height;
  for (const other of table) {
    // This is the layout's hottest loop. Most tiles are far away, and are ruled out without a call.
    if (other.x > right || other.y > bottom || other.x + other.width < left || other.y + other.height < top) continue;
    if (other !== parent && touches(place, other)) return other;
  }
  return null;
}
