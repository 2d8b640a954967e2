import type { Point } from '../../layout';
import type { Anchors } from '../services/anchors';

/** How far from its outline a place still answers to a finger. */
const REACH_PX = 48;

/** To the outline. The distance to the middle only breaks ties. Infinite when out of reach. */
function distanceTo({ left, right, top, bottom }: DOMRect, { x, y }: Point, reach: number): number {
  const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  return gap > reach ? Infinity : gap + Math.hypot(x - (left + right) / 2, y - (top + bottom) / 2) / 1000;
}

/** The index of the element nearest to a point of the screen; -1 when none is within reach. */
export function nearestOf(elements: readonly (Element | null)[], point: Point, reach: number): number {
  const distances = elements.map((element) =>
    element ? distanceTo(element.getBoundingClientRect(), point, reach) : Infinity,
  );
  const least = Math.min(...distances);
  return least === Infinity ? -1 : distances.indexOf(least);
}

/** Measured on the screen, so that it is right while the camera glides. */
export const nearestPlace = (anchors: Anchors, places: readonly unknown[], point: Point): number =>
  nearestOf(
    places.map((_, index) => anchors.get(`place ${index}`)),
    point,
    REACH_PX,
  );
