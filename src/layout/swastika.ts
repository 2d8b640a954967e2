import { at } from '../engine';
import { turned, type Turn } from './geometry';
import { NO_JOINTS, union, type JointSet } from './joint-set';
import type { Piece } from './pieces';
import { jointsBetween, type Tree, type TreeNode } from './tree';

interface Arm {
  /** 0 for an arm that never bends. */
  readonly bend: Turn;
  /** The joints up to the bend. */
  readonly joints: JointSet;
}

function neighboursOf(node: TreeNode, pieces: readonly Piece[], tree: Tree): readonly TreeNode[] {
  const children = at(tree.children, node.index);
  return node.parent < 0 ? children : [...children, at(pieces, node.parent).node];
}

/** The heading of someone who walks along the chain from one piece onto its neighbour. */
function headingOnto(from: Piece, to: Piece): Turn {
  if (to.node.parent === from.node.index) return to.heading;
  if (to.double) return turned(from.heading, 2);
  return from.node.behindLead ? to.heading : turned(to.heading, 2);
}

/** Follows an arm to its first bend. It runs straight through a double where it can, and ends where it cannot. */
function armOf(fork: Piece, first: Piece, pieces: readonly Piece[], tree: Tree): Arm {
  const heading = headingOnto(fork, first);
  for (let from = fork, piece = first; ;) {
    let straight: Piece | null = null;
    let bend: Turn = 0;
    let joints = jointsBetween(fork.node, piece.node);
    for (const node of neighboursOf(piece.node, pieces, tree)) {
      if (node.index === from.node.index) continue;
      const next = at(pieces, node.index);
      const turn = turned(headingOnto(piece, next), -heading);
      if (turn === 0) straight = next;
      // A left and a right branch cancel out.
      bend = turned(bend, turn);
      joints = union(joints, jointsBetween(fork.node, node));
    }
    if (!straight) return { bend, joints };
    from = piece;
    piece = straight;
  }
}

/** The joints of three or four arms of this double that bend to the same hand. Null if there are none. */
export function swastikaAt(fork: TreeNode, pieces: readonly Piece[], tree: Tree): JointSet | null {
  let rights = 0;
  let lefts = 0;
  let joints = NO_JOINTS;
  for (const node of neighboursOf(fork, pieces, tree)) {
    const arm = armOf(at(pieces, fork.index), at(pieces, node.index), pieces, tree);
    if (arm.bend === 1) rights++;
    if (arm.bend === 3) lefts++;
    if (arm.bend !== 0) joints = union(joints, arm.joints);
  }
  return Math.max(rights, lefts) >= 3 ? joints : null;
}
