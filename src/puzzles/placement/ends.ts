import { high, isDouble, low, type Pip, type Tile } from '../../engine';
import {
  centreOf,
  coincide,
  flipped,
  halvesOf,
  isDoubleAt,
  isUpright,
  keptInside,
  meet,
  overlap,
  positionAt,
  tileAt,
  type Half,
  type Point,
  type Position,
  type Rect,
  type Table,
} from './geometry';

/** An open half of a plain tile, or a whole double that has a free side. */
export interface End extends Half {
  readonly owner: Position;
}

/** The middle of a square that a tile can join, and the step that leads out of it. */
interface Tip extends Point {
  readonly out: Point;
}

/** Seen from a tip: where the new tile's nearer half lies, and whether it points left (-1), ahead or right. */
type Way = readonly [ahead: number, right: number, turn: -1 | 0 | 1];

const IN_LINE: Way = [2, 0, 0];
const CROSSWISE: Way = [2, -1, 1];
const PLAIN_WAYS: readonly Way[] = [IN_LINE, [2, 0, -1], [2, 0, 1], [0, -2, -1], [0, 2, 1]];
const SLIPS: readonly Way[] = [
  [2, -1, 0],
  [2, 1, 0],
  [0, -2, 0],
  [0, 2, 0],
];
const TEMPTING_WAYS: readonly Way[] = [...PLAIN_WAYS, CROSSWISE, ...SLIPS];

const SIDES_OF_A_DOUBLE = 4;
const PLAIN_TILES_A_NUMBER = 6;

/** The ends of one tile, given the tiles that are joined to it. */
export function endsOf(owner: Position, neighbours: readonly Rect[]): End[] {
  const { x, y, width, height, first } = owner;
  if (isDoubleAt(owner))
    return neighbours.length < SIDES_OF_A_DOUBLE ? [{ x, y, width, height, pip: first, owner }] : [];
  return halvesOf(owner)
    .filter((half) => !neighbours.some((other) => meet(half, other)))
    .map((half) => ({ x: half.x, y: half.y, width: 2, height: 2, pip: half.pip, owner }));
}

export function openEndsOf(table: Table): End[] {
  const neighboursOf = (tile: Position): Position[] => table.filter((other) => other !== tile && meet(tile, other));
  return table.flatMap((tile) => endsOf(tile, neighboursOf(tile)));
}

function tipsOf(end: End): Tip[] {
  const middle = centreOf(end.owner);
  const tipAt = (half: Rect): Tip => {
    const { x, y } = centreOf(half);
    return { x, y, out: { x: x - middle.x, y: y - middle.y } };
  };
  if (!isDoubleAt(end.owner)) return [tipAt(end)];
  const longSides = [-1, 1].map((step) => ({
    x: middle.x,
    y: middle.y,
    out: isUpright(end.owner) ? { x: step, y: 0 } : { x: 0, y: step },
  }));
  return [...longSides, ...halvesOf(end.owner).map(tipAt)];
}

function layAt({ x, y, out }: Tip, [ahead, right, turn]: Way, near: Pip, far: Pip): Position {
  const step = turn === 0 ? out : { x: -out.y * turn, y: out.x * turn };
  const corner = {
    x: x + out.x * ahead - out.y * right - 1 + Math.min(0, 2 * step.x),
    y: y + out.y * ahead + out.x * right - 1 + Math.min(0, 2 * step.y),
  };
  const runsForward = step.x + step.y > 0;
  return positionAt(corner, step.y !== 0, runsForward ? near : far, runsForward ? far : near);
}

function waysAt(end: End, double: boolean): readonly Way[] {
  if (isDoubleAt(end.owner)) return double ? [] : [IN_LINE];
  return double ? [CROSSWISE] : PLAIN_WAYS;
}

/** Where rules 2 and 3 let a tile lie at this end, with `near` towards it. */
export const placesAt = (end: End, near: Pip, far: Pip): Position[] =>
  tipsOf(end).flatMap((tip) => waysAt(end, near === far).map((way) => layAt(tip, way, near, far)));

/** Every way in which a beginner might put a tile against this end, right or wrong. */
export function triesAt(end: End, tile: Tile): Position[] {
  const tries = tipsOf(end).flatMap((tip) => TEMPTING_WAYS.map((way) => layAt(tip, way, high(tile), low(tile))));
  return isDouble(tile) ? tries : [...tries, ...tries.map(flipped)];
}

/** The tile, turned as it is, put against the next open end. Whether it lies rightly there is left open. */
export function againstNextEnd(table: Table, tile: Position, bounds: Rect): Position {
  const stops: Position[] = [];
  const suits = (place: Position): boolean =>
    place.width === tile.width &&
    place.first === tile.first &&
    coincide(place, keptInside(place, bounds)) &&
    !table.some((other) => overlap(place, other)) &&
    !stops.some((stop) => coincide(place, stop));
  for (const end of openEndsOf(table)) stops.push(...triesAt(end, tileAt(tile)).filter(suits).slice(0, 1));
  return stops[stops.findIndex((stop) => coincide(stop, tile)) + 1] ?? stops[0] ?? tile;
}

/** Rule 5: some tile that is not yet on the table could join this end, and has no room to. */
export function isShut(end: End, table: Table): boolean {
  const laid = table.filter(({ first, second }) => first === end.pip || second === end.pip);
  const doubleLeft = !laid.some(isDoubleAt);
  const plainLeft = laid.length - Number(!doubleLeft) < PLAIN_TILES_A_NUMBER;
  if (!plainLeft && !doubleLeft) return false;

  const isClear = (place: Rect): boolean => table.every((tile) => tile === end.owner || !meet(place, tile));
  const hasRoom = (double: boolean): boolean =>
    tipsOf(end).some((tip) => waysAt(end, double).some((way) => isClear(layAt(tip, way, end.pip, end.pip))));
  return !(plainLeft && hasRoom(false)) && !(doubleLeft && hasRoom(true));
}
