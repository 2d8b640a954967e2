import type { Demands } from './faults';
import { boxAround, gapX, gapY, stepX, stepY } from './geometry';
import { spotAt, type Piece, type Spot } from './pieces';
import { riskAt } from './risk';
import { freeWays, isLive, tipOf, type End } from './tree';
import type { Point } from './types';

/** In corners: a turn costs 1. Tuned on seeded rounds for few re-lays, few turns and large tiles. */
const COST = {
  corner: 1,
  /** On top of that, for a corner straight after another. */
  secondCorner: 1.5,
  /** Two tiles that meet at a point look joined. */
  pointContact: 4,
  narrowGap: 0.4,
  risk: 43,
  rivalry: 12,
  fullWidth: 4.3,
  fullHeight: 6.8,
  zoom: 8,
};

/** An end is expected to grow into the space this far ahead of it, and minds other ends within this range. */
const FRONT_AHEAD = 3.3;
const RIVAL_RANGE = 15;

interface Front extends Point {
  readonly weight: number;
}

function untidiness(pieces: readonly Piece[]): number {
  let cost = 0;
  for (const piece of pieces) {
    if (piece.link.parent < 0) continue;
    const parent = pieces[piece.link.parent];
    if (piece.way.turn & 1 && parent && !parent.double) {
      cost += COST.corner + (parent.link.parent >= 0 && parent.way.turn & 1 ? COST.secondCorner : 0);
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
function importance({ plainsLeft, doubleLeft }: End): number {
  const left = plainsLeft + (doubleLeft ? 1 : 0);
  return left / (left + 2);
}

const frontOf = ({ x, y, heading }: Spot, weight: number): Front => ({
  x: x + FRONT_AHEAD * stepX(heading),
  y: y + FRONT_AHEAD * stepY(heading),
  weight,
});

/** How much the ends are heading for the same space. */
function rivalry(fronts: readonly Front[]): number {
  let total = 0;
  for (const a of fronts) {
    for (const b of fronts) {
      if (a === b) break;
      const closeness = 1 - Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) / RIVAL_RANGE;
      if (closeness > 0) total += a.weight * b.weight * closeness * closeness;
    }
  }
  return total;
}

/** What speaks against a sound table, in its looks and in the trouble that it stores up. Lower is better. */
export function outlook(pieces: readonly Piece[], { tree, table }: Demands): number {
  const { left, top, right, bottom } = boxAround(pieces);
  const field = {
    left: right - table.width,
    top: bottom - table.height,
    right: left + table.width,
    bottom: top + table.height,
  };
  const fronts: Front[] = [];
  let risk = 0;
  for (const end of tree.ends.filter(isLive)) {
    const weight = importance(end);
    const tip = tipOf(end, pieces);
    risk += weight * riskAt(end, pieces, tree, field);
    const tips = tip.double ? freeWays(end, pieces, tree).map((side) => spotAt(tip, side, true)) : [tip];
    for (const spot of tips) fronts.push(frontOf(spot, weight / Math.sqrt(tips.length)));
  }
  const wide = (right - left) / table.width;
  const high = (bottom - top) / table.height;
  // The fourth power lets a run go straight while there is space, and turns it before the edge.
  const size = COST.fullWidth * wide ** 4 + COST.fullHeight * high ** 4 + COST.zoom * Math.max(wide, high);
  return untidiness(pieces) + COST.risk * risk + COST.rivalry * rivalry(fronts) + size;
}
