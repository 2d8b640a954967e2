import { at } from '../engine';
import { mirrored, SIDES, type Attachment } from './attachments';
import { turned, type Point } from './geometry';
import { ORIGIN, pieceAt, pieceOn, type Joint, type Piece } from './pieces';
import { isInBranch, type Tree } from './tree';

const BRIDGE_LENGTHS = [0, 2, 4, 6];

/** The chain with these joints. A piece that does not move is reused. */
export function rejoined(pieces: readonly Piece[], joints: readonly Joint[]): Piece[] {
  const laid: Piece[] = [];
  for (const piece of pieces) {
    const { node } = piece;
    const joint = at(joints, node.index);
    if (node.parent < 0) {
      laid.push(joint === piece ? piece : pieceAt(ORIGIN, node, joint.attachment));
    } else {
      const parent = at(laid, node.parent);
      laid.push(
        joint === piece && parent === pieces[node.parent] ? piece : pieceAt(parent, node, joint.attachment, joint.gap),
      );
    }
  }
  return laid;
}

/** The joints with one piece swung round. On a double it changes places with the piece that lies there. */
function swung(pieces: readonly Piece[], piece: Piece, attachment: Attachment, tree: Tree): Joint[] {
  const joints: Joint[] = [...pieces];
  const parent = pieces[piece.node.parent];
  const occupant = parent?.double ? pieceOn(parent.node, attachment, pieces, tree) : null;
  if (occupant) joints[occupant.node.index] = { attachment: piece.attachment, gap: occupant.gap };
  joints[piece.node.index] = { attachment, gap: attachment.edge === attachment.turn ? piece.gap : 0 };
  return joints;
}

/** Every single change at this piece's joint, each as the joints of the whole chain. */
export function changesAt(pieces: readonly Piece[], piece: Piece, tree: Tree, bridges: boolean): Joint[][] {
  const { index, parent, attachments } = piece.node;
  const branch = pieces.filter((other) => other !== piece && isInBranch(other.node, index));
  const changes: Joint[][] = [];
  for (const attachment of attachments) {
    if (attachment === piece.attachment) continue;
    const joints = swung(pieces, piece, attachment, tree);
    changes.push(joints);
    if (parent < 0) continue;
    if (attachment.turn !== piece.attachment.turn && 2 * branch.length >= pieces.length - 2) {
      // The larger part of the chain stays, and the lead's part swings instead.
      const lead = at(SIDES, turned(at(pieces, 0).heading, piece.attachment.turn - attachment.turn));
      changes.push(joints.with(0, { attachment: lead, gap: 0 }));
    }
  }
  const flipped: Joint[] = swung(pieces, piece, parent < 0 ? piece.attachment : mirrored(piece.attachment), tree);
  for (const other of branch) flipped[other.node.index] = { attachment: mirrored(other.attachment), gap: other.gap };
  changes.push(flipped);
  if (bridges && parent >= 0 && piece.attachment.edge === piece.attachment.turn) {
    for (const gap of BRIDGE_LENGTHS)
      changes.push((pieces as readonly Joint[]).with(index, { attachment: piece.attachment, gap }));
  }
  return changes;
}

export interface Alignment {
  /** The shift of the new chain that leaves most tiles where they were. */
  readonly shift: Point;
  /** The tiles that move even so. */
  readonly moved: number;
}

/** How to put a rearranged chain over the old one, so that the player sees few tiles move. */
export function alignment(before: readonly Piece[], after: readonly Piece[]): Alignment {
  const groups: { x: number; y: number; size: number }[] = [];
  let largest = { x: 0, y: 0, size: 0 };
  for (const old of before) {
    const piece = at(after, old.node.index);
    if (piece.heading !== old.heading) continue;
    const x = old.tipX - piece.tipX;
    const y = old.tipY - piece.tipY;
    let group = groups.find((other) => other.x === x && other.y === y);
    if (!group) groups.push((group = { x, y, size: 0 }));
    if (++group.size > largest.size) largest = group;
  }
  return { shift: largest, moved: before.length - largest.size };
}
