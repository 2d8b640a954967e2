/** Rectangles on the table's grid, for the layout and the placement puzzles. A unit is a quarter tile, and y grows downwards. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are its top left corner. */
export interface Rect extends Point, Size {}

/** Quarter turns clockwise. As a heading, 0 points right and 1 down. */
export type Turn = 0 | 1 | 2 | 3;

export const turned = (heading: Turn, by: number): Turn => ((heading + by) & 3) as Turn;

/** The turn is a right angle. As a heading, it points up or down. */
export const isSideways = (turn: Turn): boolean => (turn & 1) === 1;

export const stepX = (heading: Turn): number => (heading & 1 ? 0 : 1 - heading);

export const stepY = (heading: Turn): number => (heading & 1 ? 2 - heading : 0);

export const isUpright = ({ width, height }: Size): boolean => height > width;

export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export const isSameRect = (a: Rect, b: Rect): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

/** The space between two rectangles from left to right: 0 where they meet, negative where they overlap. */
export const gapX = (a: Rect, b: Rect): number => Math.max(a.x, b.x) - Math.min(a.x + a.width, b.x + b.width);

export const gapY = (a: Rect, b: Rect): number => Math.max(a.y, b.y) - Math.min(a.y + a.height, b.y + b.height);

/** The space between two rectangles, along the axis on which it is wider. */
export const gapBetween = (a: Rect, b: Rect): number => Math.max(gapX(a, b), gapY(a, b));

export const overlaps = (a: Rect, b: Rect): boolean => gapBetween(a, b) < 0;

/** They overlap or share an edge. Meeting only at a corner does not count. */
export const touches = (a: Rect, b: Rect): boolean =>
  a.x <= b.x + b.width &&
  b.x <= a.x + a.width &&
  a.y <= b.y + b.height &&
  b.y <= a.y + a.height &&
  gapX(a, b) + gapY(a, b) < 0;

/** What two rectangles that touch have in common. An edge has no width, or no height. */
export const intersection = (a: Rect, b: Rect): Rect => ({
  x: Math.max(a.x, b.x),
  y: Math.max(a.y, b.y),
  width: Math.abs(gapX(a, b)),
  height: Math.abs(gapY(a, b)),
});

export const isInside = (inner: Rect, outer: Rect): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/** The smallest rectangle round them all, plus a margin. For none, it is centred on the origin. */
export function boundsOf(rects: readonly Rect[], margin = 0): Rect {
  let { x: left, y: top } = rects[0] ?? { x: 0, y: 0 };
  let right = left;
  let bottom = top;
  for (const { x, y, width, height } of rects) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left - margin, y: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
}

export const keptInside = <Moved extends Rect>(rect: Moved, bounds: Rect): Moved => ({
  ...rect,
  x: Math.max(bounds.x, Math.min(rect.x, bounds.x + bounds.width - rect.width)),
  y: Math.max(bounds.y, Math.min(rect.y, bounds.y + bounds.height - rect.height)),
});
