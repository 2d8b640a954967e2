import type { Seat, Tile, Turn } from '../../engine';
import type { Point } from '../../layout';
import { originAt, type Origin } from '../services/motion';

/** Where things are on the screen: the spots that tiles fly from, and what lies nearest to a finger. */

const FACE_DOWN_PX = 14;

const find = (selector: string): Element | null => document.querySelector(selector);

export const handButton = (tile: Tile): HTMLElement | null | undefined =>
  find(`[data-area="hand"] [data-tile="${tile}"]`)?.closest('button');

export const seatOrigin = (seat: Seat): Origin | null => originAt(find(`[data-seat="${seat}"]`), FACE_DOWN_PX);

export const pileOrigin = (): Origin | null => originAt(find('.status-pile .domino'));

export const tableOrigin = (): Origin | null => originAt(find('[data-area="table"]'), 0.1);

export interface Departures {
  /** Called before the tile leaves the hand, since by its first frame on the table it is gone from there. */
  note(tile: Tile): void;
  /** Where a tile that was just played comes from: its noted spot in the hand, or else the seat that moved last. */
  readonly originOf: (tile: Tile) => Origin | null;
}

export function createDepartures(lastTurn: () => Turn | undefined): Departures {
  let noted: { tile: Tile; origin: Origin | null } | null = null;
  return {
    note(tile) {
      noted = { tile, origin: originAt(handButton(tile)?.querySelector('[data-tile]')) };
    },
    originOf(tile) {
      const inHand = noted?.tile === tile ? noted.origin : null;
      noted = null;
      const last = lastTurn();
      return inHand ?? (last && 'tile' in last.move ? seatOrigin(last.seat) : null);
    },
  };
}

/** How far from its outline a place still answers to a finger. */
const REACH_PX = 48;

/** To the outline. The distance to the middle only breaks ties. Infinite when out of reach. */
function distanceTo({ left, right, top, bottom }: DOMRect, { x, y }: Point, reach: number): number {
  const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  return gap > reach ? Infinity : gap + Math.hypot(x - (left + right) / 2, y - (top + bottom) / 2) / 1000;
}

/** The index of the element nearest to a point of the screen; -1 when none is within reach. */
export function nearestOf(elements: Iterable<Element>, point: Point, reach: number): number {
  const distances = Array.from(elements, (element) => distanceTo(element.getBoundingClientRect(), point, reach));
  const least = Math.min(...distances);
  return least === Infinity ? -1 : distances.indexOf(least);
}

/** Measured on the screen, so that it is right while the camera glides. */
export const nearestPlace = (point: Point): number =>
  nearestOf(document.querySelectorAll('.table-place .table-ghost'), point, REACH_PX);
