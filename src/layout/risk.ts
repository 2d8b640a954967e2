import { at, sum } from '../engine';
import {
  AHEAD,
  footprintAt,
  LEFT,
  obstacleAt,
  PLAIN_ATTACHMENTS,
  RIGHT,
  type Attachment,
  type Footprint,
} from './attachments';
import { gapBetween, isInside, touches, type Rect } from './geometry';
import { freeAttachments, tipOf, type Piece } from './pieces';
import type { End, Tree } from './tree';

/** How many tiles ahead an end is followed, and how far from it they can reach. */
const DEPTH = 3;
const SIGHT = 12;
/** A lack of room counts this much less for each tile that it lies further ahead. */
const DISCOUNT = 0.47;
/** The weight given to a double coming: as the next tile at an end whose double is unplayed, and as a later tile. */
const DOUBLE_NEXT = 0.5;
const DOUBLE_LATER = 0.24;
/** How much a double's other sides matter beside its best one. */
const SPARE_SIDES = 0.35;

/** What tiles imagined at one end have to keep clear of. */
interface Surroundings {
  readonly pieces: readonly Piece[];
  readonly parent: Piece;
  /** Where a tile may lie without making the chain larger than its limit. */
  readonly allowedArea: Rect;
  readonly branches: boolean;
}

/** `before` is the tile before `from`; null while `from` is the real tile at the end. */
function fits(place: Footprint, from: Footprint, before: Footprint | null, around: Surroundings): boolean {
  if (!isInside(place, around.allowedArea) || (before && touches(place, before))) return false;
  return !obstacleAt(place, before ? from : around.parent, around.pieces);
}

/** The risk if a plain tile is laid like this. `depth` counts it and the tiles imagined after it. */
function plainRisk(
  from: Footprint,
  attachment: Attachment,
  before: Footprint | null,
  depth: number,
  around: Surroundings,
): number {
  const place = footprintAt(from, attachment, false);
  if (!fits(place, from, before, around)) return 1;
  return depth > 1 ? DISCOUNT * tipRisk(place, from, depth - 1, DOUBLE_LATER, around) : 0;
}

function doubleRisk(tip: Footprint, before: Footprint | null, depth: number, around: Surroundings): number {
  const place = footprintAt(tip, AHEAD, true);
  if (!fits(place, tip, before, around)) return 1;
  const ahead = plainRisk(place, AHEAD, tip, depth - 1, around);
  if (!around.branches) return ahead;
  const right = plainRisk(place, RIGHT, tip, depth - 1, around);
  const left = plainRisk(place, LEFT, tip, depth - 1, around);
  return (1 - SPARE_SIDES) * Math.min(ahead, right, left) + (SPARE_SIDES * (ahead + right + left)) / 3;
}

/** The risk at a plain tile's tip: that of its best plain place, mixed with that of a double. */
function tipRisk(
  tip: Footprint,
  before: Footprint | null,
  depth: number,
  doubleShare: number,
  around: Surroundings,
): number {
  let plain = 1;
  for (const attachment of PLAIN_ATTACHMENTS) {
    plain = Math.min(plain, plainRisk(tip, attachment, before, depth, around));
    if (plain === 0) break;
  }
  return doubleShare > 0 ? plain + doubleShare * (doubleRisk(tip, before, depth, around) - plain) : plain;
}

/** How near this end is to running out of room: 0 if the next few tiles all fit, about 1 if not even one does. */
export function riskAt(end: End, pieces: readonly Piece[], tree: Tree, allowedArea: Rect): number {
  const tip = tipOf(end, pieces);
  const around = {
    pieces: pieces.filter((piece) => gapBetween(piece, tip) <= SIGHT),
    parent: at(pieces, end.node.index),
    allowedArea,
    branches: tree.rules.doubles === 'branch',
  };
  if (tip.double) {
    const risks = freeAttachments(end, pieces, tree).map((side) => plainRisk(tip, side, null, DEPTH, around));
    return (1 - SPARE_SIDES) * Math.min(...risks) + SPARE_SIDES * sum(risks);
  }
  const doubleShare = end.unplayed.double ? Math.max(DOUBLE_NEXT, 1 / (end.unplayed.plainTiles + 1)) : 0;
  return tipRisk(tip, null, DEPTH, doubleShare, around);
}
