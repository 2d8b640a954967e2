import { tileOf, type Pip, type Tile } from '../../engine';

/** In grid units of a quarter tile, y downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** A tile as it lies: 4×2 flat, or 2×4 upright. */
export interface Position extends Rect {
  /** The left or top half. */
  readonly first: Pip;
  readonly second: Pip;
}

export interface Half extends Rect {
  readonly pip: Pip;
}

/** The tiles in the order in which they were laid. */
export type Table = readonly Position[];

export function positionAt({ x, y }: Point, upright: boolean, first: Pip, second: Pip): Position {
  return { x, y, width: upright ? 2 : 4, height: upright ? 4 : 2, first, second };
}

export const isUpright = ({ width, height }: Rect): boolean => height > width;

export const isDoubleAt = ({ first, second }: Position): boolean => first === second;

export const tileAt = ({ first, second }: Position): Tile => tileOf(first, second);

export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export const halvesOf = ({ x, y, width, height, first, second }: Position): [Half, Half] => [
  { x, y, width: 2, height: 2, pip: first },
  { x: x + width - 2, y: y + height - 2, width: 2, height: 2, pip: second },
];

export const flipped = (position: Position): Position => ({
  ...position,
  first: position.second,
  second: position.first,
});

/** A quarter turn clockwise about its middle. */
export function turned(position: Position): Position {
  const { x, y, first, second } = position;
  return isUpright(position)
    ? positionAt({ x: x - 1, y: y + 1 }, false, second, first)
    : positionAt({ x: x + 1, y: y - 1 }, true, first, second);
}

export const coincide = (a: Rect, b: Rect): boolean => a.x === b.x && a.y === b.y && a.width === b.width;

const sharedWidth = (a: Rect, b: Rect): number => Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);

const sharedHeight = (a: Rect, b: Rect): number => Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);

/** They overlap or share an edge. Meeting at a corner does not count. */
export function meet(a: Rect, b: Rect): boolean {
  const width = sharedWidth(a, b);
  if (width < 0) return false;
  const height = sharedHeight(a, b);
  return height >= 0 && width + height > 0;
}

export const overlap = (a: Rect, b: Rect): boolean => sharedWidth(a, b) > 0 && sharedHeight(a, b) > 0;

/** What two rectangles that meet have in common. An edge has no width, or no height. */
export const sharedBy = (a: Rect, b: Rect): Rect => ({
  x: Math.max(a.x, b.x),
  y: Math.max(a.y, b.y),
  width: sharedWidth(a, b),
  height: sharedHeight(a, b),
});

/** The edge that they share is a short end of the first. */
export const meetsAtEnd = (tile: Rect, other: Rect): boolean =>
  (isUpright(tile) ? sharedHeight(tile, other) : sharedWidth(tile, other)) === 0;

/** The clear space between two rectangles, along the axis on which it is wider. */
export const gapBetween = (a: Rect, b: Rect): number => -Math.min(sharedWidth(a, b), sharedHeight(a, b));

export function boundsAround(rects: readonly Rect[], margin = 0): Rect {
  const x = Math.min(...rects.map((rect) => rect.x)) - margin;
  const y = Math.min(...rects.map((rect) => rect.y)) - margin;
  const right = Math.max(...rects.map((rect) => rect.x + rect.width)) + margin;
  const bottom = Math.max(...rects.map((rect) => rect.y + rect.height)) + margin;
  return { x, y, width: right - x, height: bottom - y };
}

export const keptInside = (position: Position, bounds: Rect): Position => ({
  ...position,
  x: Math.max(bounds.x, Math.min(position.x, bounds.x + bounds.width - position.width)),
  y: Math.max(bounds.y, Math.min(position.y, bounds.y + bounds.height - position.height)),
});
