import { at } from '../engine';
import { AHEAD, AHEAD_LEFT, AHEAD_RIGHT, LEFT, RIGHT, type Attachment } from './attachments';
import { isSideways, stepX, stepY, turned } from './geometry';
import { ORIGIN, pieceAt, type Piece } from './pieces';

/** A row ends once less than this is left of it: a plain tile, and a double after it. */
const ROW_END = 6;

/**
 * A chain without forks, laid to and fro in rows of about this width. The arm that leaves the lead to the right works
 * its way down and the other up, so neither can curl in on itself. Tiles on a double keep their side.
 */
export function inRows(line: readonly Piece[], width: number): Piece[] {
  const laid: Piece[] = [];
  /** By index: 1 on the arm that goes down, -1 on the other. */
  const descents: number[] = [];

  function attachmentOf({ node, attachment }: Piece, parent: Piece, descent: number): Attachment {
    if (parent.double) return attachment;
    if (node.double || parent.node.parent < 0) return AHEAD;
    const toTheRight = turned(parent.heading, 1);
    if (isSideways(parent.heading)) return stepX(toTheRight) * parent.tipX < 0 ? AHEAD_RIGHT : AHEAD_LEFT;
    if (stepX(parent.heading) * parent.tipX < width / 2 - ROW_END) return AHEAD;
    return stepY(toTheRight) === descent ? RIGHT : LEFT;
  }

  for (const piece of line) {
    const { node } = piece;
    if (node.parent < 0) {
      laid.push(pieceAt(ORIGIN, node, AHEAD));
      descents.push(0);
      continue;
    }
    const parent = at(laid, node.parent);
    const descent = at(descents, node.parent);
    const next = pieceAt(parent, node, attachmentOf(piece, parent, descent));
    laid.push(next);
    descents.push(descent || stepX(next.heading));
  }
  return laid;
}
