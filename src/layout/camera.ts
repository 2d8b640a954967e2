import type { Rect, Size } from './geometry';
import type { Frame } from './types';

const PADDING = 3;
const SHORT_SIDE = 2;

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
