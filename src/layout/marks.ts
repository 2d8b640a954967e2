import { at } from '../engine';
import { stepX, stepY, turned, type Box } from './geometry';
import { obstacle, spotAt } from './pieces';
import { freeWays, tipOf, treeOf } from './tree';
import type { EndMark, Layout } from './types';

/** From the tile's edge to the middle of the mark. */
const DISTANCE = 0.75;

/** A point just off each open end, where the next tile would go. A double has one for each free side with room. */
export function endMarks({ pieces, doubles }: Layout): EndMark[] {
  const links = pieces.map((piece) => piece.link);
  const tree = treeOf(links, doubles);
  return tree.ends.flatMap((end) => {
    const tip = tipOf(end, pieces);
    const isClear = (box: Box): boolean => !obstacle(box, at(pieces, end.link.index), pieces);
    const marks = freeWays(end, pieces, tree).map((way) => {
      const heading = turned(tip.heading, way.edge);
      const reach = DISTANCE + (tip.double && way.edge & 1 ? 2 : 1);
      const x = tip.x + reach * stepX(heading);
      const y = tip.y + reach * stepY(heading);
      const dot = { left: x - DISTANCE, top: y - DISTANCE, right: x + DISTANCE, bottom: y + DISTANCE };
      return { x, y, hasRoom: isClear(spotAt(tip, way, false)), isClear: isClear(dot) };
    });
    const roomy = marks.filter((mark) => mark.hasRoom).slice(0, tip.double ? undefined : 1);
    const shown = roomy.length > 0 ? roomy : [marks.find((mark) => mark.isClear) ?? at(marks, 0)];
    return shown.map(({ x, y }) => ({ tile: end.link.move.tile, pip: end.pip, x, y }));
  });
}
