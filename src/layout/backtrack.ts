import { obstacleAt } from './attachments';
import { tooLargeBy, type Constraints } from './faults';
import { gapBetween } from './geometry';
import { hasJoint, NO_JOINTS, union, withoutJoint, type JointSet } from './joint-set';
import { jointsShutting, ORIGIN, pieceAt, type Piece } from './pieces';
import { swastikaAt } from './swastika';
import { jointsBetween } from './tree';

/** No tile further than this from an end's tile can take its room. */
const END_REACH = 4;

/**
 * Lays the whole chain afresh with no bridge, trying each tile as it lies in `model` first. At a dead end it jumps
 * straight back to the last joint that has a part in it, so it usually finds a layout, or runs out of choices, in a few
 * hundred steps. Null if it finds none within `budget` steps.
 */
export function backtrack(
  model: readonly Piece[],
  { tree, ends, maxSize }: Constraints,
  keepSides: boolean,
  budget: number,
): Piece[] | null {
  const laid: Piece[] = [];
  let steps = budget;

  /** The joints to blame if the last piece cannot stay; null if it can. */
  function jointsToBlame(piece: Piece): JointSet | null {
    const excess = tooLargeBy(laid, maxSize);
    if (excess.units > 0) return excess.joints;
    for (const end of ends) {
      const tip = laid[end.node.index];
      if (!tip || gapBetween(tip, piece) > END_REACH) continue;
      const joints = jointsShutting(end, laid);
      if (joints !== null) return joints;
    }
    if (laid.length < model.length) return null;
    return tree.forks.map((fork) => swastikaAt(fork, laid, tree)).find((joints) => joints !== null) ?? null;
  }

  /** Null once all is laid. Otherwise the earlier joints of which one must change. */
  function layFrom(index: number): JointSet | null {
    const next = model[index];
    if (!next) return null;
    const { node } = next;
    const parent = laid[node.parent] ?? ORIGIN;
    const attachments =
      keepSides && node.chosenSide
        ? [node.chosenSide]
        : [next.attachment, ...node.attachments.filter((attachment) => attachment !== next.attachment)];
    let blamed = NO_JOINTS;
    for (const attachment of attachments) {
      if (steps-- <= 0) return NO_JOINTS;
      const piece = pieceAt(parent, node, attachment);
      const other = obstacleAt(piece, parent, laid);
      laid.push(piece);
      const joints = other ? jointsBetween(other.node, node) : (jointsToBlame(piece) ?? layFrom(index + 1));
      if (joints === null) return null;
      laid.pop();
      if (!hasJoint(joints, index)) return joints;
      blamed = union(blamed, joints);
    }
    return withoutJoint(blamed, index);
  }

  return layFrom(0) === null ? laid : null;
}
