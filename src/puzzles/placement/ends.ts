/** The open ends of a table, read from its picture alone, and the places at each. */
import { DOUBLE_SIX, high, isDouble, low, type Pip, type Tile } from '../../engine';
import {
  AHEAD,
  AHEAD_LEFT,
  AHEAD_RIGHT,
  DOUBLE_ATTACHMENTS,
  footprintAt,
  LEFT,
  RIGHT,
  SIDES,
  tileIn,
  type Attachment,
  type TileRect,
  type Tip,
} from '../../layout/attachments';
import {
  centreOf,
  isInside,
  isSameRect,
  isUpright,
  overlaps,
  stepX,
  stepY,
  touches,
  turned,
  type Rect,
  type Turn,
} from '../../layout/geometry';
import { blockersAt, unplayedWith } from '../../layout/room';
import { flipped, halvesOf, isDoubleAt, tileAt, type Half, type Table } from './tile-rect';

/** An open half of a plain tile, or a whole double that has a free side. */
export interface End extends Half {
  readonly owner: TileRect;
}

/** The ends of one tile, given the tiles that are joined to it. */
export function endsOf(owner: TileRect, neighbours: readonly Rect[]): End[] {
  const { x, y, width, height, first } = owner;
  if (isDoubleAt(owner)) return neighbours.length < SIDES.length ? [{ x, y, width, height, pip: first, owner }] : [];
  return halvesOf(owner)
    .filter((half) => !neighbours.some((other) => touches(half, other)))
    .map((half) => ({ x: half.x, y: half.y, width: 2, height: 2, pip: half.pip, owner }));
}

export function openEndsOf(table: Table): End[] {
  const neighboursOf = (tile: TileRect): TileRect[] => table.filter((other) => other !== tile && touches(tile, other));
  return table.flatMap((tile) => endsOf(tile, neighboursOf(tile)));
}

function tipAt(square: Rect, heading: Turn): Tip {
  const { x, y } = centreOf(square);
  return { tipX: x, tipY: y, heading, double: false };
}

/** One tip for a plain end. A double has one for each long side and then one for each short end, free or not. */
function tipsOf(end: End): Tip[] {
  const { owner } = end;
  const [along, across]: [Turn, Turn] = isUpright(owner) ? [1, 0] : [0, 1];
  const outOf = (half: Rect): Tip => tipAt(half, half.x === owner.x && half.y === owner.y ? turned(along, 2) : along);
  if (!isDoubleAt(owner)) return [outOf(end)];
  return [tipAt(owner, turned(across, 2)), tipAt(owner, across), ...halvesOf(owner).map(outOf)];
}

/** The generator draws from lists of places, so their order is part of every numbered puzzle. */
const PLAIN_IN_ORDER = [AHEAD, AHEAD_LEFT, AHEAD_RIGHT, LEFT, RIGHT];

function attachmentsAt(end: End, double: boolean): readonly Attachment[] {
  if (isDoubleAt(end.owner)) return double ? [] : [AHEAD];
  return double ? DOUBLE_ATTACHMENTS : PLAIN_IN_ORDER;
}

/** Where rules 2 and 3 let a tile lie at this end, with `near` towards it. */
export const placesAt = (end: End, near: Pip, far: Pip): TileRect[] =>
  tipsOf(end).flatMap((tip) =>
    attachmentsAt(end, near === far).map((attachment) => tileIn(footprintAt(tip, attachment, near === far), near, far)),
  );

/** An attachment, and how many units the tile has slipped from it to the right. */
type Try = readonly [attachment: Attachment, slip: number];

/** The right places of a plain tile, then across the end, half a side out of line, and alongside. */
const TRIES: readonly Try[] = [
  ...PLAIN_IN_ORDER.map((attachment): Try => [attachment, 0]),
  [AHEAD_RIGHT, -1],
  [AHEAD, -1],
  [AHEAD, 1],
  [{ edge: LEFT.edge, turn: AHEAD.turn }, 0],
  [{ edge: RIGHT.edge, turn: AHEAD.turn }, 0],
];

function tryAt(tip: Tip, [attachment, slip]: Try, tile: Tile): TileRect {
  const right = turned(tip.heading, 1);
  const slipped = { ...tip, tipX: tip.tipX + slip * stepX(right), tipY: tip.tipY + slip * stepY(right) };
  return tileIn(footprintAt(slipped, attachment, false), high(tile), low(tile));
}

/** Every way in which a beginner might put a tile against this end, right or wrong. */
export function triesAt(end: End, tile: Tile): TileRect[] {
  const tries = tipsOf(end).flatMap((tip) => TRIES.map((each) => tryAt(tip, each, tile)));
  return isDouble(tile) ? tries : [...tries, ...tries.map(flipped)];
}

/** The tile, turned as it is, put against the next open end. It may lie rightly there or not. */
export function againstNextEnd(table: Table, tile: TileRect, bounds: Rect): TileRect {
  const stops: TileRect[] = [];
  const suits = (place: TileRect): boolean =>
    place.width === tile.width &&
    place.first === tile.first &&
    isInside(place, bounds) &&
    !table.some((other) => overlaps(place, other)) &&
    !stops.some((stop) => isSameRect(place, stop));
  for (const end of openEndsOf(table)) stops.push(...triesAt(end, tileAt(tile)).filter(suits).slice(0, 1));
  return stops[stops.findIndex((stop) => isSameRect(stop, tile)) + 1] ?? stops[0] ?? tile;
}

/** Rule 5: some tile that is not yet on the table could join this end, and has no room to. */
export function isShut(end: End, table: Table): boolean {
  const unplayed = unplayedWith(end.pip, table.map(tileAt), DOUBLE_SIX);
  const opening = { unplayed, attachments: attachmentsAt(end, false) };
  return tipsOf(end).every((tip) => blockersAt(tip, opening, end.owner, table) !== null);
}
