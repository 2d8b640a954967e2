import { at } from '../engine';
import { footprintAt, obstacleAt } from './attachments';
import { isSideways, stepX, stepY, turned, type Rect } from './geometry';
import { freeAttachments, tipOf } from './pieces';
import { treeOf } from './tree';
import type { EndSpot, Layout } from './types';

/** From the tile's edge to the middle of the mark. */
const DISTANCE = 0.75;

/** A point just off each open end, where the next tile would go. A double has one for each free side with room. */
export function endSpots({ pieces, rules }: Layout): EndSpot[] {
  const nodes = pieces.map((piece) => piece.node);
  const tree = treeOf(nodes, rules);
  return tree.ends.flatMap((end) => {
    const tip = tipOf(end, pieces);
    const isClear = (place: Rect): boolean => !obstacleAt(place, at(pieces, end.node.index), pieces);
    const marks = freeAttachments(end, pieces, tree).map((attachment) => {
      const heading = turned(tip.heading, attachment.edge);
      const reach = DISTANCE + (tip.double && isSideways(attachment.edge) ? 2 : 1);
      const x = tip.tipX + reach * stepX(heading);
      const y = tip.tipY + reach * stepY(heading);
      const dot = { x: x - DISTANCE, y: y - DISTANCE, width: 2 * DISTANCE, height: 2 * DISTANCE };
      return { x, y, hasRoom: isClear(footprintAt(tip, attachment, false)), isClear: isClear(dot) };
    });
    const roomy = marks.filter((mark) => mark.hasRoom).slice(0, tip.double ? undefined : 1);
    const shown = roomy.length > 0 ? roomy : [marks.find((mark) => mark.isClear) ?? at(marks, 0)];
    return shown.map(({ x, y }) => ({ tile: end.node.move.tile, pip: end.pip, x, y }));
  });
}
