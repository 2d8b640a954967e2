/** Quarter turns clockwise. As a heading, 0 points right and 1 down. */
export type Turn = 0 | 1 | 2 | 3;

export const turned = (heading: Turn, by: number): Turn => ((heading + by) & 3) as Turn;

export const stepX = (heading: Turn): number => (heading & 1 ? 0 : 1 - heading);

export const stepY = (heading: Turn): number => (heading & 1 ? 2 - heading : 0);

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The space between two boxes from side to side: 0 where they meet, less where they overlap. */
export const gapX = (a: Box, b: Box): number => Math.max(a.left, b.left) - Math.min(a.right, b.right);

export const gapY = (a: Box, b: Box): number => Math.max(a.top, b.top) - Math.min(a.bottom, b.bottom);

/** They overlap or share an edge. Meeting at a corner is no clash. */
export const clashes = (a: Box, b: Box): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom && gapX(a, b) + gapY(a, b) < 0;

export const isInside = (inner: Box, outer: Box): boolean =>
  inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom;

export function boxAround(boxes: readonly Box[]): Box {
  let { left, top, right, bottom } = boxes[0] ?? { left: 0, top: 0, right: 0, bottom: 0 };
  for (const box of boxes) {
    left = Math.min(left, box.left);
    top = Math.min(top, box.top);
    right = Math.max(right, box.right);
    bottom = Math.max(bottom, box.bottom);
  }
  return { left, top, right, bottom };
}
