import { at } from '../engine';
import { AHEAD } from './attachments';
import { rejoined } from './changes';
import { boundsOf, turned, type Rect, type Turn } from './geometry';
import type { Joint, Piece } from './pieces';
import { isInBranch } from './tree';

const MARGIN = 2;

/** How far a rectangle reaches in a direction. */
const reach = ({ x, y, width, height }: Rect, heading: Turn): number => at([x + width, y + height, -x, -y], heading);

/**
 * The chain with no corners, and each branch bridged until it lies wholly beyond its parent and the branches that
 * came before it. It sprawls, but it exists for every chain: the guarantee behind the search.
 */
export function spreadOut(start: readonly Piece[]): Piece[] {
  const straight = ({ node, attachment }: Piece): Joint => ({
    attachment: start[node.parent]?.double ? attachment : AHEAD,
    gap: 0,
  });
  let pieces = rejoined(start, start.map(straight));
  const branchOf = (index: number): Piece[] => pieces.filter((piece) => isInBranch(piece.node, index));

  for (let index = pieces.length - 1; index >= 0; index--) {
    const placed = [at(pieces, index)];
    for (const { node, attachment, heading } of pieces.filter((piece) => piece.node.parent === index)) {
      const overlap = reach(boundsOf(placed), heading) + reach(boundsOf(branchOf(node.index)), turned(heading, 2));
      const gap = Math.max(0, overlap) + MARGIN;
      pieces = rejoined(pieces, (pieces as readonly Joint[]).with(node.index, { attachment, gap }));
      placed.push(...branchOf(node.index));
    }
  }
  return pieces;
}
