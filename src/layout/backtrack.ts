import { tooLargeBy, type Demands } from './faults';
import { gapX, gapY } from './geometry';
import { obstacle, ORIGIN, pieceAt, type Piece } from './pieces';
import { swastikaAt } from './swastika';
import { shutBy } from './tree';

/** No tile further than this from an end's tile can take its room. */
const END_REACH = 4;

/**
 * Lays the whole chain afresh with no bridge, trying each tile the way it lies in `model` first. At a dead end it jumps
 * straight back to the last joint that has a part in it, so it usually finds a layout, or runs out of ways, in a few
 * hundred steps. Null if it finds none within `budget` steps.
 */
export function backtrack(
  model: readonly Piece[],
  { tree, ends, table }: Demands,
  keepSides: boolean,
  budget: number,
): Piece[] | null {
  const laid: Piece[] = [];
  let steps = budget;

  /** The joints to blame if the last piece cannot stay; null if it can. */
  function objection(piece: Piece): number | null {
    const excess = tooLargeBy(laid, table);
    if (excess.units > 0) return excess.joints;
    for (const end of ends) {
      const tip = laid[end.link.index];
      if (!tip || gapX(tip, piece) > END_REACH || gapY(tip, piece) > END_REACH) continue;
      const joints = shutBy(end, laid);
      if (joints !== null) return joints;
    }
    if (laid.length < model.length) return null;
    return tree.hubs.map((hub) => swastikaAt(hub, laid, tree)).find((joints) => joints !== 0) ?? null;
  }

  /** Null once all is laid. Otherwise the earlier joints of which one must change. */
  function layFrom(index: number): number | null {
    const next = model[index];
    if (!next) return null;
    const { link } = next;
    const parent = laid[link.parent] ?? ORIGIN;
    const ways = keepSides && link.chosen ? [link.chosen] : [next.way, ...link.ways.filter((way) => way !== next.way)];
    let blamed = 0;
    for (const way of ways) {
      if (steps-- <= 0) return 0;
      const piece = pieceAt(parent, link, way);
      const other = obstacle(piece, parent, laid);
      laid.push(piece);
      const joints = other ? other.link.path ^ link.path : (objection(piece) ?? layFrom(index + 1));
      if (joints === null) return null;
      laid.pop();
      if (!(joints & (1 << index))) return joints;
      blamed |= joints;
    }
    return blamed & ~(1 << index);
  }

  return layFrom(0) === null ? laid : null;
}
