import type { Frame, Rect, Size } from './types';

const PADDING = 3;
const SHORT_SIDE = 2;

/** The smallest rectangle round them all; an empty one at the origin for none. */
export function boundsOf(rects: readonly Rect[]): Rect {
  if (rects.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  const right = Math.max(...rects.map((rect) => rect.x + rect.width));
  const bottom = Math.max(...rects.map((rect) => rect.y + rect.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** Centres `area` in a box of pixels, as large as fits while a tile's short side is at most `maxShortSide`. */
export function frame(area: Rect, box: Size, maxShortSide: number): Frame {
  const fitting = (pixels: number, units: number): number =>
    units > 0 ? Math.max(0, pixels - 2 * PADDING) / units : Infinity;
  const unit = Math.min(maxShortSide / SHORT_SIDE, fitting(box.width, area.width), fitting(box.height, area.height));
  return {
    unit,
    x: box.width / 2 - (area.x + area.width / 2) * unit,
    y: box.height / 2 - (area.y + area.height / 2) * unit,
  };
}
