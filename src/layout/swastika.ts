import { at } from '../engine';
import { turned, type Turn } from './geometry';
import type { Link } from './links';
import type { Piece } from './pieces';
import type { Tree } from './tree';

interface Arm {
  /** 0 for an arm that never bends. */
  readonly bend: Turn;
  /** One bit for each joint up to the bend. */
  readonly joints: number;
}

function neighboursOf(link: Link, pieces: readonly Piece[], tree: Tree): readonly Link[] {
  const children = at(tree.children, link.index);
  return link.parent < 0 ? children : [...children, at(pieces, link.parent).link];
}

/** The heading of someone who walks along the chain from one piece onto its neighbour. */
function headingOnto(from: Piece, to: Piece): Turn {
  if (to.link.parent === from.link.index) return to.heading;
  if (to.double) return turned(from.heading, 2);
  return from.link.behind ? to.heading : turned(to.heading, 2);
}

/** Follows an arm to its first bend. It runs straight through a double where it can, and ends at a fork. */
function armOf(hub: Piece, first: Piece, pieces: readonly Piece[], tree: Tree): Arm {
  const heading = headingOnto(hub, first);
  for (let from = hub, piece = first; ;) {
    let straight: Piece | null = null;
    let bend: Turn = 0;
    let joints = hub.link.path ^ piece.link.path;
    for (const link of neighboursOf(piece.link, pieces, tree)) {
      if (link.index === from.link.index) continue;
      const next = at(pieces, link.index);
      const turn = turned(headingOnto(piece, next), -heading);
      if (turn === 0) straight = next;
      // A left and a right branch cancel out.
      bend = turned(bend, turn);
      joints |= hub.link.path ^ link.path;
    }
    if (!straight) return { bend, joints };
    from = piece;
    piece = straight;
  }
}

/** The joints of three or four arms of this double that bend the same way round; 0 if there are none. */
export function swastikaAt(hub: Link, pieces: readonly Piece[], tree: Tree): number {
  let rights = 0;
  let lefts = 0;
  let joints = 0;
  for (const link of neighboursOf(hub, pieces, tree)) {
    const arm = armOf(at(pieces, hub.index), at(pieces, link.index), pieces, tree);
    if (arm.bend === 1) rights++;
    if (arm.bend === 3) lefts++;
    if (arm.bend !== 0) joints |= arm.joints;
  }
  return Math.max(rights, lefts) >= 3 ? joints : 0;
}
