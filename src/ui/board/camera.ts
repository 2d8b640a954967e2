import type { CSSProperties } from 'react';
import { boundsOf, frame, type Frame, type Rect, type Size } from '../../layout';

/** Tiles are drawn at this many pixels a grid unit, and the camera scales them. */
export const UNIT = 24;

/** Felt round the chain, in grid units. It is given up once tiles would be smaller than `ROOMY_SIDE`. */
const MARGIN = 2.5;
const ROOMY_SIDE = 27;

const largestSide = ({ width, height }: Size): number => (Math.min(width, height) > 400 ? 64 : 46);

function isInView(rect: Rect, { unit, x, y }: Frame, box: Size): boolean {
  const [left, top] = [x + rect.x * unit, y + rect.y * unit];
  return left >= 0 && top >= 0 && left + rect.width * unit <= box.width && top + rect.height * unit <= box.height;
}

/** Shows the whole chain, and moves for the places on offer only if one would be out of sight. */
export function cameraFor(chain: Rect, places: readonly Rect[], box: Size, tileScale = 1): Frame {
  const roomy = { ...chain, width: chain.width + 2 * MARGIN, height: chain.height + 2 * MARGIN };
  const side = Math.max(ROOMY_SIDE, 2 * frame(roomy, box, largestSide(box) * tileScale).unit);
  const camera = frame(chain, box, side);
  if (places.every((place) => isInView(place, camera, box))) return camera;
  return frame(boundsOf([chain, ...places]), box, side);
}

/** The part of the grid that a camera shows. */
export const viewOf = ({ x, y, unit }: Frame, { width, height }: Size): Rect =>
  unit > 0 ? { x: -x / unit, y: -y / unit, width: width / unit, height: height / unit } : { x, y, width, height };

export const cameraStyle = ({ x, y, unit }: Frame): CSSProperties => ({
  transform: `translate(${x}px, ${y}px) scale(${unit / UNIT})`,
});

export const rectStyle = ({ x, y, width, height }: Rect): CSSProperties => ({
  width: width * UNIT,
  height: height * UNIT,
  transform: `translate(${x * UNIT}px, ${y * UNIT}px)`,
});
