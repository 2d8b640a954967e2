import { at, sum } from '../engine';
import { clashes, gapX, gapY, isInside, type Box } from './geometry';
import { obstacle, spotAt, type Piece, type Spot } from './pieces';
import { freeWays, tipOf, type End, type Tree } from './tree';
import { AHEAD, LEFT, PLAIN_WAYS, RIGHT, type Way } from './ways';

/** How many tiles ahead an end is followed, and how far from it they can reach. */
const DEPTH = 3;
const SIGHT = 12;
/** What trouble weighs for being one tile further off. */
const FADING = 0.47;
/** How much to reckon with a double: next, at an end whose double is still out, and further on. */
const DOUBLE_NEXT = 0.5;
const DOUBLE_LATER = 0.24;
/** How much a double's other sides matter beside its best one. */
const SPARE_SIDES = 0.35;

/** What tiles imagined at one end have to keep clear of. */
interface Ground {
  readonly pieces: readonly Piece[];
  readonly parent: Piece;
  /** Where a tile may lie without making the chain larger than the table. */
  readonly field: Box;
  readonly branches: boolean;
}

/** `before` is the tile before `from`; null while `from` is the real tile at the end. */
function fits(spot: Spot, from: Spot, before: Spot | null, ground: Ground): boolean {
  if (!isInside(spot, ground.field) || (before && clashes(spot, before))) return false;
  return !obstacle(spot, before ? from : ground.parent, ground.pieces);
}

function plainRisk(from: Spot, way: Way, before: Spot | null, depth: number, ground: Ground): number {
  const spot = spotAt(from, way, false);
  if (!fits(spot, from, before, ground)) return 1;
  return depth > 1 ? FADING * tipRisk(spot, from, depth - 1, DOUBLE_LATER, ground) : 0;
}

function doubleRisk(tip: Spot, before: Spot | null, depth: number, ground: Ground): number {
  const spot = spotAt(tip, AHEAD, true);
  if (!fits(spot, tip, before, ground)) return 1;
  const ahead = plainRisk(spot, AHEAD, tip, depth - 1, ground);
  if (!ground.branches) return ahead;
  const right = plainRisk(spot, RIGHT, tip, depth - 1, ground);
  const left = plainRisk(spot, LEFT, tip, depth - 1, ground);
  return (1 - SPARE_SIDES) * Math.min(ahead, right, left) + (SPARE_SIDES * (ahead + right + left)) / 3;
}

function tipRisk(tip: Spot, before: Spot | null, depth: number, doubleShare: number, ground: Ground): number {
  let plain = 1;
  for (const way of PLAIN_WAYS) {
    plain = Math.min(plain, plainRisk(tip, way, before, depth, ground));
    if (plain === 0) break;
  }
  return doubleShare > 0 ? plain + doubleShare * (doubleRisk(tip, before, depth, ground) - plain) : plain;
}

/** How near this end is to running out of room: 0 if the next few tiles all fit, about 1 if not even one does. */
export function riskAt(end: End, pieces: readonly Piece[], tree: Tree, field: Box): number {
  const tip = tipOf(end, pieces);
  const ground = {
    pieces: pieces.filter((piece) => gapX(piece, tip) <= SIGHT && gapY(piece, tip) <= SIGHT),
    parent: at(pieces, end.link.index),
    field,
    branches: tree.doubles === 'branch',
  };
  if (tip.double) {
    const risks = freeWays(end, pieces, tree).map((side) => plainRisk(tip, side, null, DEPTH, ground));
    return (1 - SPARE_SIDES) * Math.min(...risks) + SPARE_SIDES * sum(risks);
  }
  const doubleShare = end.doubleLeft ? Math.max(DOUBLE_NEXT, 1 / (end.plainsLeft + 1)) : 0;
  return tipRisk(tip, null, DEPTH, doubleShare, ground);
}
