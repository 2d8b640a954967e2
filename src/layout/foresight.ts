import { at } from '../engine';
import { boxAround, clashes, gapX, gapY, isInside, stepX, stepY, type Box } from './geometry';
import type { Demands } from './faults';
import { obstacle, spotAt, type Piece, type Spot } from './pieces';
import { freeWays, isLive, tipOf, type End } from './tree';
import { AHEAD, LEFT, PLAIN_WAYS, RIGHT } from './ways';

export const W = {
  turn: 1,
  endCorner: 0.1,
  zigzag: 0.5,
  corner: 4,
  near: 0.3,
  risk: 30,
  onward: 0.55,
  double: 0.22,
  nextDouble: 0.3,
  side: 0.25,
  spare: 0.3,
  rival: 6,
  rivalReach: 11,
  lead: 3,
  width: 6,
  height: 6,
  zoom: 4,
  scarce: 1.5,
  short: 0.3,
};

const DEPTH = 3;
const SIGHT = 12;

interface Ground {
  readonly pieces: readonly Piece[];
  readonly parent: Piece;
  readonly field: Box;
  readonly branches: boolean;
}

function fits(spot: Spot, from: Spot, before: Spot | null, ground: Ground): boolean {
  if (!isInside(spot, ground.field) || (before && clashes(spot, before))) return false;
  return !obstacle(spot, before ? from : ground.parent, ground.pieces);
}

function sideRisk(double: Spot, way: typeof AHEAD, before: Spot | null, depth: number, ground: Ground): number {
  const spot = spotAt(double, way, false);
  if (!fits(spot, double, before, ground)) return 1;
  return depth > 1 ? W.onward * tipRisk(spot, double, depth - 1, W.double, ground) : 0;
}

function doubleRisk(tip: Spot, before: Spot | null, depth: number, ground: Ground): number {
  const spot = spotAt(tip, AHEAD, true);
  if (!fits(spot, tip, before, ground)) return 1;
  const ahead = sideRisk(spot, AHEAD, tip, depth - 1, ground);
  if (!ground.branches) return ahead;
  const right = sideRisk(spot, RIGHT, tip, depth - 1, ground);
  const left = sideRisk(spot, LEFT, tip, depth - 1, ground);
  return (1 - W.side) * Math.min(ahead, right, left) + (W.side * (ahead + right + left)) / 3;
}

function tipRisk(tip: Spot, before: Spot | null, depth: number, chance: number, ground: Ground): number {
  let plain = 1;
  if (chance < 1) {
    for (const way of PLAIN_WAYS) {
      plain = Math.min(plain, sideRisk(tip, way, before, depth, ground));
      if (plain === 0) break;
    }
  }
  return (1 - chance) * plain + (chance > 0 ? chance * doubleRisk(tip, before, depth, ground) : 0);
}

function untidiness(pieces: readonly Piece[]): number {
  let cost = 0;
  for (const piece of pieces) {
    const parent = pieces[piece.link.parent];
    if (!parent) continue;
    if (piece.way.turn & 1 && !parent.double) {
      cost += W.turn + (piece.way.edge === 0 ? W.endCorner : 0);
      if (piece.link.parent >= 0 && parent.way.turn & 1 && parent.way.turn === piece.way.turn) cost += W.short;
      if (parent.link.parent >= 0 && parent.way.turn + piece.way.turn === 4) cost += W.zigzag;
    }
    for (const earlier of pieces) {
      if (earlier === piece) break;
      if (earlier === parent) continue;
      const x = gapX(piece, earlier);
      const y = gapY(piece, earlier);
      if (x === 0 && y === 0) cost += W.corner;
      else if (Math.max(x, y) === 1 && Math.min(x, y) < 0) cost += W.near;
    }
  }
  return cost;
}

export function outlook(pieces: readonly Piece[], { tree, table }: Demands): number {
  const box = boxAround(pieces);
  const field = {
    left: box.right - table.width,
    top: box.bottom - table.height,
    right: box.left + table.width,
    bottom: box.top + table.height,
  };
  const fronts: { x: number; y: number; use: number; end: End }[] = [];
  let cost = untidiness(pieces);
  for (const end of tree.ends) {
    if (!isLive(end)) continue;
    const tip = tipOf(end, pieces);
    const parent = at(pieces, end.link.index);
    const near = pieces.filter((piece) => gapX(piece, tip) <= SIGHT && gapY(piece, tip) <= SIGHT);
    const ground = { pieces: near, parent, field, branches: tree.doubles === 'branch' };
    const left = end.plainsLeft + (end.doubleLeft ? 1 : 0);
    const use = left / (left + W.scarce);
    const front = (spot: Spot, share: number): void => {
      fronts.push({
        x: spot.x + W.lead * stepX(spot.heading),
        y: spot.y + W.lead * stepY(spot.heading),
        use: use * share,
        end,
      });
    };
    if (tip.double) {
      const ways = freeWays(end, pieces, tree);
      const risks = ways.map((way) => sideRisk(tip, way, null, DEPTH, ground));
      cost += W.risk * use * (Math.min(...risks) * (1 - W.spare) + W.spare * risks.reduce((a, b) => a + b));
      for (const way of ways) front(spotAt(tip, way, true), 1 / Math.sqrt(ways.length));
    } else {
      const chance = end.doubleLeft ? Math.max(W.nextDouble, 1 / left) : 0;
      cost += W.risk * use * tipRisk(tip, null, DEPTH, chance, ground);
      front(tip, 1);
    }
  }
  for (const a of fronts) {
    for (const b of fronts) {
      if (a === b) break;
      const closeness = 1 - Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) / W.rivalReach;
      if (closeness > 0) cost += W.rival * a.use * b.use * closeness * closeness * 4;
    }
  }
  const wide = (box.right - box.left) / table.width;
  const high = (box.bottom - box.top) / table.height;
  return cost + W.width * wide ** 4 + W.height * high ** 4 + W.zoom * Math.max(wide, high);
}
