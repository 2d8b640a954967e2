import { DOUBLE_SIX } from '../engine';
import { backtrack } from './backtrack';
import { alignment } from './changes';
import { isFaultless, type Constraints } from './faults';
import { shifted, type Piece } from './pieces';
import { repair, type Attempt } from './repair';
import { inRows } from './rows';
import { spreadOut } from './spread';

/** Work is counted in steps, never in time, so that every device lays the same table. */
const STEPS = { first: 250, anySize: 3000, withinLimit: 1000, fromScratch: 150, shrink: 700, rows: 300, bridges: 300 };

/** Passing the size limit by this many units is better than moving a tile off the side that was picked for it. */
const OVERHANG = 2;
const UNLIMITED = 1000;

const enlarged = (constraints: Constraints, by: number): Constraints => ({
  ...constraints,
  maxSize: { width: constraints.maxSize.width + by, height: constraints.maxSize.height + by },
});

/** A wholly new table that does better than this attempt and gives up as little as it can. Null if none is found. */
function fromScratch({ pieces, faults }: Attempt, constraints: Constraints): Piece[] | null {
  const anySize = (asked: Constraints): Piece[] | null =>
    backtrack(pieces, enlarged(asked, UNLIMITED), false, STEPS.anySize);
  const withinLimit = (asked: Constraints, keepSides: boolean): Piece[] | null =>
    backtrack(pieces, asked, keepSides, STEPS.withinLimit) ??
    backtrack(pieces, enlarged(asked, OVERHANG), keepSides, STEPS.withinLimit);

  if (faults.fatal + faults.shutEnds === 0) {
    return withinLimit(constraints, true) ?? (faults.excess > OVERHANG ? withinLimit(constraints, false) : null);
  }
  // The easiest question first: if no table of any size will do, the harder ones need not be asked.
  for (const asked of faults.fatal > 0 ? [constraints, { ...constraints, ends: [] }] : [constraints]) {
    const sprawling = anySize(asked);
    if (sprawling) return withinLimit(asked, true) ?? withinLimit(asked, false) ?? sprawling;
  }
  return null;
}

/** A chain longer than a double-six set is always a line, and can wind into a spiral that no small change undoes. */
const isTrapped = ({ pieces, faults }: Attempt): boolean =>
  pieces.length > DOUBLE_SIX.tiles.length && (faults.fatal + faults.shutEnds > 0 || faults.excess > OVERHANG);

/**
 * Makes room for a new tile, with the least change from `before` that is found. Each of `starts` is `before` with the
 * new tile forced into one of its places.
 */
export function rearrange(
  starts: readonly (readonly Piece[])[],
  before: readonly Piece[],
  constraints: Constraints,
): Piece[] {
  const task = { before, constraints, steps: STEPS.first, bridges: false };
  let best = repair(starts, task);
  const fresh = isFaultless(best.faults) ? null : fromScratch(best, constraints);
  if (fresh) best = repair([fresh, best.pieces], { ...task, steps: STEPS.fromScratch });
  if (best.faults.excess > OVERHANG) best = repair([best.pieces, ...starts], { ...task, steps: STEPS.shrink });
  if (isTrapped(best)) {
    const rows = inRows(best.pieces, constraints.maxSize.width);
    const trimmed = backtrack(rows, constraints, true, STEPS.anySize) ?? rows;
    best = repair([trimmed, best.pieces], { ...task, steps: STEPS.rows });
  }
  if (best.faults.fatal > 0) best = repair([best.pieces, ...starts], { ...task, steps: STEPS.bridges, bridges: true });

  const pieces = best.faults.fatal > 0 ? spreadOut(best.pieces) : best.pieces;
  const { shift } = alignment(before, pieces);
  // A choice of side that could not be kept is forgotten.
  return pieces.map((piece) =>
    shifted(
      piece,
      shift,
      piece.node.chosenSide === piece.attachment ? piece.node : { ...piece.node, chosenSide: null },
    ),
  );
}
