import { footprintAt, type Tip } from './attachments';
import type { Constraints } from './faults';
import { boundsOf, gapX, gapY, isSideways, type Point } from './geometry';
import { freeAttachments, pointAhead, tipOf, type Piece } from './pieces';
import { riskAt } from './risk';
import { anyUnplayed } from './room';
import type { End } from './tree';

/** The unit is one corner. Tuned on seeded rounds for few rearrangements, few corners and large tiles. */
const COST = {
  corner: 1,
  /** On top of that, for a corner straight after another. */
  secondCorner: 1.5,
  /** Two tiles that meet at a point look joined. */
  pointContact: 4,
  narrowGap: 0.4,
  risk: 43,
  crowding: 12,
  fullWidth: 4.3,
  fullHeight: 6.8,
  zoom: 8,
};

/** An end is expected to grow into the space this far ahead of it, and competes with other ends within this range. */
const FRONT_AHEAD = 3.3;
const CROWDING_RANGE = 15;

/** Where an end is expected to grow, and how much that matters. */
interface Front extends Point {
  readonly weight: number;
}

function untidiness(pieces: readonly Piece[]): number {
  let cost = 0;
  for (const piece of pieces) {
    if (piece.node.parent < 0) continue;
    const parent = pieces[piece.node.parent];
    if (isSideways(piece.attachment.turn) && parent && !parent.double) {
      cost += COST.corner + (parent.node.parent >= 0 && isSideways(parent.attachment.turn) ? COST.secondCorner : 0);
    }
    for (const earlier of pieces) {
      if (earlier === piece) break;
      const x = gapX(piece, earlier);
      const y = gapY(piece, earlier);
      if (x === 0 && y === 0) cost += COST.pointContact;
      else if (Math.max(x, y) === 1 && Math.min(x, y) < 0) cost += COST.narrowGap;
    }
  }
  return cost;
}

/** From 0 to 1: the more tiles are left to join an end, the more its room matters. */
function importance({ unplayed }: End): number {
  const left = unplayed.plainTiles + (unplayed.double ? 1 : 0);
  return left / (left + 2);
}

function frontOf(tip: Tip, weight: number): Front {
  const { x, y } = pointAhead(tip, FRONT_AHEAD);
  return { x, y, weight };
}

/** How much the ends are heading for the same space. */
function crowding(fronts: readonly Front[]): number {
  let total = 0;
  for (const a of fronts) {
    for (const b of fronts) {
      if (a === b) break;
      const closeness = 1 - Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) / CROWDING_RANGE;
      if (closeness > 0) total += a.weight * b.weight * closeness * closeness;
    }
  }
  return total;
}

/** Ranks tables that have no fault, by their looks and by how likely later tiles are to lack room. Lower is better. */
export function costOf(pieces: readonly Piece[], { tree, maxSize }: Constraints): number {
  const { x, y, width, height } = boundsOf(pieces);
  const [spareX, spareY] = [maxSize.width - width, maxSize.height - height];
  const allowedArea = { x: x - spareX, y: y - spareY, width: width + 2 * spareX, height: height + 2 * spareY };
  const fronts: Front[] = [];
  let risk = 0;
  for (const end of tree.ends) {
    if (!anyUnplayed(end.unplayed)) continue;
    const weight = importance(end);
    const tip = tipOf(end, pieces);
    risk += weight * riskAt(end, pieces, tree, allowedArea);
    const tips = tip.double ? freeAttachments(end, pieces, tree).map((side) => footprintAt(tip, side, true)) : [tip];
    for (const each of tips) fronts.push(frontOf(each, weight / Math.sqrt(tips.length)));
  }
  const wide = width / maxSize.width;
  const high = height / maxSize.height;
  // The fourth power lets a run go straight while there is space, and turns it before the edge.
  const size = COST.fullWidth * wide ** 4 + COST.fullHeight * high ** 4 + COST.zoom * Math.max(wide, high);
  return untidiness(pieces) + COST.risk * risk + COST.crowding * crowding(fronts) + size;
}
