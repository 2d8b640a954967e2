import { at } from '../engine';
import { touches, type Size } from './geometry';
import { NO_JOINTS, union, withJoint, type JointSet } from './joint-set';
import { jointsShutting, type Piece } from './pieces';
import { swastikaAt } from './swastika';
import { jointsBetween, type End, type Tree } from './tree';

/** What a table is held to after one move. */
export interface Constraints {
  readonly tree: Tree;
  /** The ends that must keep room. */
  readonly ends: readonly End[];
  /** The most that the chain should measure. */
  readonly maxSize: Size;
}

export interface Faults {
  /** Swastikas, and tiles that touch without being joined. No table may have them. */
  readonly fatal: number;
  /** Ends without room. */
  readonly shutEnds: number;
  /** Tiles that are not on the side of a double that the player chose. */
  readonly offChosenSide: number;
  /** Grid units by which the chain is too large. */
  readonly excess: number;
  /** The joints that have a part in a fault. Only a change to one of them can remove it. */
  readonly joints: JointSet;
}

export const isFaultless = ({ fatal, shutEnds, offChosenSide, excess }: Faults): boolean =>
  fatal + shutEnds + offChosenSide + excess === 0;

/** The lead's own joint turns the whole chain, so it has a part in every fault of size. */
const LEAD = 0;

/** By how many grid units the chain is too large, and the joints between its outermost tiles. */
export function tooLargeBy(pieces: readonly Piece[], maxSize: Size): { units: number; joints: JointSet } {
  let left = at(pieces, 0);
  let top = left;
  let right = left;
  let bottom = left;
  for (const piece of pieces) {
    if (piece.x < left.x) left = piece;
    if (piece.y < top.y) top = piece;
    if (piece.x + piece.width > right.x + right.width) right = piece;
    if (piece.y + piece.height > bottom.y + bottom.height) bottom = piece;
  }
  const wide = Math.max(0, right.x + right.width - left.x - maxSize.width);
  const high = Math.max(0, bottom.y + bottom.height - top.y - maxSize.height);
  if (wide + high === 0) return { units: 0, joints: NO_JOINTS };
  const across = wide > 0 ? jointsBetween(left.node, right.node) : NO_JOINTS;
  const down = high > 0 ? jointsBetween(top.node, bottom.node) : NO_JOINTS;
  return { units: wide + high, joints: withJoint(union(across, down), LEAD) };
}

export function faultsOf(pieces: readonly Piece[], { tree, ends, maxSize }: Constraints): Faults {
  const excess = tooLargeBy(pieces, maxSize);
  let { joints } = excess;
  let fatal = 0;
  let shutEnds = 0;
  let offChosenSide = 0;

  for (const piece of pieces) {
    const { node } = piece;
    for (const earlier of pieces) {
      if (earlier === piece) break;
      if (!touches(piece, earlier) || earlier.node.index === node.parent) continue;
      fatal++;
      joints = union(joints, jointsBetween(node, earlier.node));
    }
    if (node.chosenSide && node.chosenSide !== piece.attachment) {
      offChosenSide++;
      joints = withJoint(joints, node.index);
    }
  }
  for (const fork of tree.forks) {
    const arms = swastikaAt(fork, pieces, tree);
    if (!arms) continue;
    fatal++;
    joints = union(joints, arms);
  }
  for (const end of ends) {
    const shutting = jointsShutting(end, pieces);
    if (!shutting) continue;
    shutEnds++;
    joints = union(joints, shutting);
  }
  return { fatal, shutEnds, offChosenSide, excess: excess.units, joints };
}
