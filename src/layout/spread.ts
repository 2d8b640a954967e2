import { at } from '../engine';
import { rejoined } from './changes';
import { boxAround, turned, type Box, type Turn } from './geometry';
import type { Joint, Piece } from './pieces';
import { AHEAD } from './ways';

const MARGIN = 2;

/** How far a box reaches in a direction. */
const reach = (box: Box, heading: Turn): number => at([box.right, box.bottom, -box.left, -box.top], heading);

/**
 * The chain with no corners, and each branch bridged until it lies wholly beyond its parent and the branches that
 * came before it. It sprawls, but it exists for every chain: the guarantee behind the search.
 */
export function spreadOut(start: readonly Piece[]): Piece[] {
  const straight = ({ link, way }: Piece): Joint => ({ way: start[link.parent]?.double ? way : AHEAD, gap: 0 });
  let pieces = rejoined(start, start.map(straight));
  const branchOf = (index: number): Piece[] => pieces.filter((piece) => piece.link.path & (1 << index));

  for (let index = pieces.length - 1; index >= 0; index--) {
    const placed = [at(pieces, index)];
    for (const { link, way, heading } of pieces.filter((piece) => piece.link.parent === index)) {
      const overlap = reach(boxAround(placed), heading) + reach(boxAround(branchOf(link.index)), turned(heading, 2));
      const gap = Math.max(0, overlap) + MARGIN;
      pieces = rejoined(pieces, (pieces as readonly Joint[]).with(link.index, { way, gap }));
      placed.push(...branchOf(link.index));
    }
  }
  return pieces;
}
