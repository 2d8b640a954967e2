import { at } from '../engine';
import { turned } from './geometry';
import { ORIGIN, pieceAt, type Joint, type Piece } from './pieces';
import { pieceOn, type Tree } from './tree';
import type { Point } from './types';
import { mirrored, SIDES, type Way } from './ways';

const BRIDGE_LENGTHS = [0, 2, 4, 6];

/** The chain with these joints. Pieces that the change leaves where they are, are shared. */
export function rejoined(pieces: readonly Piece[], joints: readonly Joint[]): Piece[] {
  const laid: Piece[] = [];
  for (const piece of pieces) {
    const { link } = piece;
    const joint = at(joints, link.index);
    if (link.parent < 0) {
      laid.push(joint === piece ? piece : pieceAt(ORIGIN, link, joint.way));
    } else {
      const parent = at(laid, link.parent);
      laid.push(
        joint === piece && parent === pieces[link.parent] ? piece : pieceAt(parent, link, joint.way, joint.gap),
      );
    }
  }
  return laid;
}

/** The joints with one piece swung round. On a double it changes places with the piece that lies there. */
function swung(pieces: readonly Piece[], piece: Piece, way: Way, tree: Tree): Joint[] {
  const joints: Joint[] = [...pieces];
  const parent = pieces[piece.link.parent];
  const rival = parent?.double ? pieceOn(parent.link, way, pieces, tree) : null;
  if (rival) joints[rival.link.index] = { way: piece.way, gap: rival.gap };
  joints[piece.link.index] = { way, gap: way.edge === way.turn ? piece.gap : 0 };
  return joints;
}

/** Every single change at this piece's joint, each as the joints of the whole chain. */
export function changesAt(pieces: readonly Piece[], piece: Piece, tree: Tree, bridges: boolean): Joint[][] {
  const { index, parent, ways } = piece.link;
  const branch = pieces.filter((other) => other !== piece && other.link.path & (1 << index));
  const changes: Joint[][] = [];
  for (const way of ways) {
    if (way === piece.way) continue;
    const joints = swung(pieces, piece, way, tree);
    changes.push(joints);
    if (parent < 0) continue;
    if (way.turn !== piece.way.turn && 2 * branch.length >= pieces.length - 2) {
      // The larger part of the chain stays, and the lead's part swings instead.
      const lead = at(SIDES, turned(at(pieces, 0).heading, piece.way.turn - way.turn));
      changes.push(joints.with(0, { way: lead, gap: 0 }));
    }
  }
  const flipped: Joint[] = swung(pieces, piece, parent < 0 ? piece.way : mirrored(piece.way), tree);
  for (const other of branch) flipped[other.link.index] = { way: mirrored(other.way), gap: other.gap };
  changes.push(flipped);
  if (bridges && parent >= 0 && piece.way.edge === piece.way.turn) {
    for (const gap of BRIDGE_LENGTHS) changes.push((pieces as readonly Joint[]).with(index, { way: piece.way, gap }));
  }
  return changes;
}

export interface Alignment {
  /** The shift of the new chain that leaves most tiles where they were. */
  readonly shift: Point;
  /** The tiles that move even so. */
  readonly moved: number;
}

export function alignment(before: readonly Piece[], after: readonly Piece[]): Alignment {
  const groups: { x: number; y: number; size: number }[] = [];
  let largest = { x: 0, y: 0, size: 0 };
  for (const old of before) {
    const piece = at(after, old.link.index);
    if (piece.heading !== old.heading) continue;
    const x = old.x - piece.x;
    const y = old.y - piece.y;
    let group = groups.find((other) => other.x === x && other.y === y);
    if (!group) groups.push((group = { x, y, size: 0 }));
    if (++group.size > largest.size) largest = group;
  }
  return { shift: largest, moved: before.length - largest.size };
}
