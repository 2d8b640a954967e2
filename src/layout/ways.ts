import type { Turn } from './geometry';

/** How a tile leaves the tile that it joins, seen along that tile's heading. */
export interface Way {
  /** What a move's suffix calls it. */
  readonly name: string;
  /** The edge at which the matching half lies. */
  readonly edge: Turn;
  /** Where the tile points from there. */
  readonly turn: Turn;
}

export const AHEAD: Way = { name: 'a', edge: 0, turn: 0 };
export const RIGHT: Way = { name: 'r', edge: 1, turn: 1 };
export const BACK: Way = { name: 'b', edge: 2, turn: 2 };
export const LEFT: Way = { name: 'l', edge: 3, turn: 3 };
const AHEAD_RIGHT: Way = { name: 'ar', edge: 0, turn: 1 };
const AHEAD_LEFT: Way = { name: 'al', edge: 0, turn: 3 };

/** By turn. These are also the four sides of a double, whose long sides are ahead and back. */
export const SIDES: readonly Way[] = [AHEAD, RIGHT, BACK, LEFT];

/** A plain tile on a plain tile: in line, or at one of the four corners. */
export const PLAIN_WAYS: readonly Way[] = [AHEAD, RIGHT, LEFT, AHEAD_RIGHT, AHEAD_LEFT];

/** A double lies across the tip of the tile that it joins, and nowhere else. */
export const DOUBLE_WAYS: readonly Way[] = [AHEAD];

export function mirrored(way: Way): Way {
  if (way.turn === 1) return way === RIGHT ? LEFT : AHEAD_LEFT;
  if (way.turn === 3) return way === LEFT ? RIGHT : AHEAD_RIGHT;
  return way;
}
