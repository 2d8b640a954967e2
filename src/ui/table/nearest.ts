import type { Point } from '../../layout';

/** How far from its outline a place still answers to a finger. */
const REACH_PX = 48;

/** By the distance to the outline, and between equals to the middle. Infinite when out of reach. */
function remoteness({ left, right, top, bottom }: DOMRect, { x, y }: Point, reach: number): number {
  const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  return gap > reach ? Infinity : gap + Math.hypot(x - (left + right) / 2, y - (top + bottom) / 2) / 1000;
}

/** The index of the element nearest to a point of the screen; -1 when none is within reach. */
export function nearestOf(elements: Iterable<Element>, point: Point, reach: number): number {
  const distances = Array.from(elements, (element) => remoteness(element.getBoundingClientRect(), point, reach));
  const least = Math.min(...distances);
  return least === Infinity ? -1 : distances.indexOf(least);
}

/** Measured on the screen, so that it is right while the camera glides. */
export const nearestPlace = (point: Point): number =>
  nearestOf(document.querySelectorAll('.place .ghost'), point, REACH_PX);
