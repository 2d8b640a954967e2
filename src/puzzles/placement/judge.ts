import { at } from '../../engine';
import type { TileRect } from '../../layout/attachments';
import { centreOf, gapX, gapY, isSameRect, isUpright, overlaps, touches, type Rect } from '../../layout/geometry';
import { endsOf, isShut, openEndsOf, placesAt, type End } from './ends';
import { halvesOf, isDoubleAt, type Half, type Table } from './tile-rect';

/** 1 match, 2 in line or at a corner, 3 doubles crosswise and centred, 4 one neighbour, 5 keep the chain open. */
export type Rule = 1 | 2 | 3 | 4 | 5;

export const RULES: readonly Rule[] = [1, 2, 3, 4, 5];

/** Each way of joining a tile, with the rule that it breaks. */
const JOINS = {
  'in-line': null,
  corner: null,
  crosswise: null,
  'from-side': null,
  'from-end': null,
  mismatch: 1,
  taken: 1,
  across: 2,
  shifted: 2,
  alongside: 2,
  'off-middle': 2,
  'off-end': 2,
  'side-taken': 2,
  'not-away': 2,
  'double-in-line': 3,
  'double-lengthwise': 3,
  'double-off-centre': 3,
  'double-corner': 3,
  'double-on-side': 3,
  'double-alongside': 3,
} as const;

type JoinCode = keyof typeof JOINS;

/** A double with a tile at its short end. It looks laid in line, but is right because that tile came later. */
interface Lookalike {
  readonly double: TileRect;
  readonly later: TileRect;
}

export interface JoinVerdict {
  readonly code: JoinCode;
  readonly broken: Rule | null;
  /** The tile that it joins. */
  readonly other: TileRect;
  /** The new tile's half at the join, and what that lies against. */
  readonly mine: Half;
  readonly theirs: Half;
  /** Only for a double in line, on a table that seems to show another. */
  readonly lookalike?: Lookalike;
}

/** `broken` is null for a position that is right. */
export type Verdict =
  | JoinVerdict
  | { readonly code: 'first'; readonly broken: null }
  | { readonly code: 'apart'; readonly broken: 1 }
  | { readonly code: 'overlaps' | 'touches'; readonly broken: 4; readonly other: TileRect }
  | { readonly code: 'shuts'; readonly broken: 5; readonly end: End };

/** The edge that they share is a short end of the first. */
const touchesAtEnd = (tile: Rect, other: Rect): boolean => (isUpright(tile) ? gapY : gapX)(tile, other) === 0;

function rightShape(tile: TileRect, other: TileRect): JoinCode {
  if (isDoubleAt(tile)) return 'crosswise';
  const parallel = isUpright(tile) === isUpright(other);
  if (isDoubleAt(other)) return parallel ? 'from-end' : 'from-side';
  return parallel ? 'in-line' : 'corner';
}

function areCentred(tile: Rect, other: Rect): boolean {
  const [a, b] = [centreOf(tile), centreOf(other)];
  return a.x === b.x || a.y === b.y;
}

function wrongShapeOfDouble(double: TileRect, { owner, ...half }: End): JoinCode {
  const parallel = isUpright(double) === isUpright(owner);
  if (touchesAtEnd(owner, double)) {
    if (!parallel) return 'double-off-centre';
    return areCentred(double, owner) ? 'double-in-line' : 'double-lengthwise';
  }
  if (parallel) return 'double-alongside';
  return areCentred(double, half) ? 'double-corner' : 'double-on-side';
}

function wrongShapeOnDouble(tile: TileRect, double: TileRect, table: Table): JoinCode {
  if (!touchesAtEnd(tile, double)) return 'not-away';
  if (touchesAtEnd(double, tile)) return 'off-end';
  const middle = placesAt(at(endsOf(double, []), 0), tile.first, tile.second).find(
    (place) => isUpright(place) === isUpright(tile) && touches(place, tile),
  );
  const isTaken = middle && table.some((other) => overlaps(other, middle) && touches(other, double));
  return isTaken ? 'side-taken' : 'off-middle';
}

function wrongShape(tile: TileRect, end: End, table: Table): JoinCode {
  const { owner } = end;
  if (isDoubleAt(tile)) return wrongShapeOfDouble(tile, end);
  if (isDoubleAt(owner)) return wrongShapeOnDouble(tile, owner, table);
  const ahead = touchesAtEnd(owner, tile);
  if (isUpright(tile) === isUpright(owner)) return ahead ? 'shifted' : 'alongside';
  return ahead && areCentred(tile, owner) ? 'across' : 'shifted';
}

function lookalikeOn(table: Table): Lookalike | undefined {
  for (const [index, double] of table.entries()) {
    const later = table.slice(index + 1).find((tile) => touches(tile, double) && touchesAtEnd(double, tile));
    if (isDoubleAt(double) && later) return { double, later };
  }
  return undefined;
}

/** Rules 1 to 3, as if the tile were meant to join `other`. The last verdict is on its shape. */
function readJoin(tile: TileRect, other: TileRect, ends: readonly End[], table: Table): JoinVerdict[] {
  const pairsWith = <Part extends Half>(parts: readonly Part[]): { mine: Half; theirs: Part }[] =>
    parts.flatMap((theirs) => halvesOf(tile).flatMap((mine) => (touches(mine, theirs) ? [{ mine, theirs }] : [])));
  const open = pairsWith(ends.filter((end) => end.owner === other));
  const pair = open.find(({ mine, theirs }) => mine.pip === theirs.pip) ?? open[0];
  const { mine, theirs } = pair ?? at(pairsWith(halvesOf(other)), 0);
  const verdict = (code: JoinCode): JoinVerdict => ({ code, broken: JOINS[code], other, mine, theirs });
  if (!pair) return [verdict('taken')];

  const liesWell = placesAt(pair.theirs, tile.first, tile.second).some((place) => isSameRect(place, tile));
  const shape = verdict(liesWell ? rightShape(tile, other) : wrongShape(tile, pair.theirs, table));
  if (mine.pip !== theirs.pip) return [verdict('mismatch'), shape];
  return [shape.code === 'double-in-line' ? { ...shape, lookalike: lookalikeOn(table) } : shape];
}

/** Lower for the join that the player more likely meant: one at an open end, with few faults, that matches. */
function doubtOf(join: readonly JoinVerdict[]): number {
  const doubts = join.map(({ code, broken }) => (code === 'taken' ? 9 : broken === 1 ? 3 : broken ? 2 : 0));
  return doubts.reduce((total: number, doubt) => total + doubt, 0);
}

/** Every fault of a position in the order of the rules, or else the one verdict that it is right. */
export function verdictsOn(table: Table, tile: TileRect): Verdict[] {
  if (table.length === 0) return [{ code: 'first', broken: null }];
  const neighbours = table.filter((other) => touches(tile, other));
  if (neighbours.length === 0) return [{ code: 'apart', broken: 1 }];
  const beneath = neighbours.find((other) => overlaps(tile, other));
  if (beneath) return [{ code: 'overlaps', broken: 4, other: beneath }];

  const ends = openEndsOf(table);
  const readings = neighbours
    .map((other) => readJoin(tile, other, ends, table))
    .sort((a, b) => doubtOf(a) - doubtOf(b));
  const join = at(readings, 0);
  const { other: parent, theirs: joined } = at(join, 0);
  const faults: Verdict[] = join.filter(({ broken }) => broken !== null);

  const second = neighbours.find((other) => other !== parent);
  if (second) faults.push({ code: 'touches', broken: 4, other: second });

  const after = [...table, tile];
  const parentsNeighbours = after.filter((other) => other !== parent && touches(parent, other));
  const endsAfter = [
    ...endsOf(tile, [joined]),
    ...endsOf(parent, parentsNeighbours),
    ...ends.filter(({ owner }) => owner !== parent),
  ];
  const shut = endsAfter.find((end) => isShut(end, after));
  if (shut) faults.push({ code: 'shuts', broken: 5, end: shut });
  return faults.length > 0 ? faults : join;
}

/** Says that a tile lies right on this table, or names the first rule that it breaks. Every double branches. */
export const judge = (table: Table, tile: TileRect): Verdict => at(verdictsOn(table, tile), 0);

export const isRight = (table: Table, tile: TileRect): boolean => judge(table, tile).broken === null;
