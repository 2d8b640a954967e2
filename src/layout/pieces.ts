/** Pieces: the tiles of the tree, each with a place on the table. */
import { at } from '../engine';
import { AHEAD, footprintAt, tileIn, type Attachment, type Footprint, type Tip } from './attachments';
import { stepX, stepY, turned, type Point } from './geometry';
import { NO_JOINTS, union, type JointSet } from './joint-set';
import { blockersAt } from './room';
import { jointsBetween, type End, type Tree, type TreeNode } from './tree';
import type { LaidTile } from './types';

/** How a tile is joined. The joints of a chain fix its whole shape. */
export interface Joint {
  readonly attachment: Attachment;
  /** The length of its bridge: 0 for a tile that touches. */
  readonly gap: number;
}

/** Always built field by field, in one order: the searches run several times faster on objects of one shape. */
export interface Piece extends Footprint, Joint {
  readonly node: TreeNode;
}

/** The lead is laid as if it joined a tile here. */
export const ORIGIN: Footprint = { x: 0, y: 0, width: 0, height: 0, tipX: 0, tipY: 0, heading: 0, double: false };

/** A plain lead, with its tip at its other half. */
function reversed({ x, y, width, height, tipX, tipY, heading, double }: Footprint): Footprint {
  const back = turned(heading, 2);
  return { x, y, width, height, tipX: tipX + 2 * stepX(back), tipY: tipY + 2 * stepY(back), heading: back, double };
}

export function pieceAt(parent: Footprint, node: TreeNode, attachment: Attachment, gap = 0): Piece {
  const from = node.behindLead ? reversed(parent) : parent;
  const { x, y, width, height, tipX, tipY, heading, double } = footprintAt(from, attachment, node.double, gap);
  return { x, y, width, height, tipX, tipY, heading, double, node, attachment, gap };
}

export function shifted(piece: Piece, by: Point, node = piece.node): Piece {
  const { width, height, heading, double, attachment, gap } = piece;
  const [x, y, tipX, tipY] = [piece.x + by.x, piece.y + by.y, piece.tipX + by.x, piece.tipY + by.y];
  return { x, y, width, height, tipX, tipY, heading, double, node, attachment, gap };
}

/** The point this far ahead of a tip. */
export const pointAhead = ({ tipX, tipY, heading }: Tip, distance: number): Point => ({
  x: tipX + distance * stepX(heading),
  y: tipY + distance * stepY(heading),
});

/** The tile to draw. Where there is a bridge, the tile takes only the far part of its footprint. */
export function laidTile(piece: Piece): LaidTile {
  const { heading, double, gap, node } = piece;
  const toJoin = double ? 1 : 3;
  const { x: tipX, y: tipY } = pointAhead(piece, -toJoin - 1);
  const unbridged = footprintAt({ tipX, tipY, heading, double: false }, AHEAD, double);
  const laid = { tile: node.move.tile, ...tileIn(unbridged, node.inner, node.outer) };
  return gap > 0 ? { ...laid, bridge: [pointAhead(piece, -toJoin - gap), pointAhead(piece, -toJoin)] } : laid;
}

/** The end's tile, with its tip at that end. */
export function tipOf(end: End, pieces: readonly Piece[]): Footprint {
  const piece = at(pieces, end.node.index);
  return end.behindLead ? reversed(piece) : piece;
}

/** The piece on this side of a double. */
export function pieceOn(double: TreeNode, side: Attachment, pieces: readonly Piece[], tree: Tree): Piece | null {
  for (const child of at(tree.children, double.index)) {
    const piece = pieces[child.index];
    if (piece?.attachment === side) return piece;
  }
  return null;
}

/** The attachments of an end, less the sides of a double that are taken. */
export const freeAttachments = (end: End, pieces: readonly Piece[], tree: Tree): readonly Attachment[] =>
  end.node.double ? end.attachments.filter((side) => !pieceOn(end.node, side, pieces, tree)) : end.attachments;

/** The joints between an end and the tiles that shut it in. Null for an end that is not shut in. */
export function jointsShutting(end: End, pieces: readonly Piece[]): JointSet | null {
  const blockers = blockersAt(tipOf(end, pieces), end, at(pieces, end.node.index), pieces);
  return blockers?.reduce((joints, { node }) => union(joints, jointsBetween(node, end.node)), NO_JOINTS) ?? null;
}
