import { backtrack } from './backtrack';
import { alignment } from './changes';
import { isFaultless, type Demands } from './faults';
import { shifted, type Piece } from './pieces';
import { mend, type Attempt } from './search';
import { spreadOut } from './spread';

/** Work is counted in steps, never in time, so that every device lays the same table. */
const STEPS = { first: 250, anySize: 3000, onTable: 1000, afresh: 150, shrink: 700, bridges: 300 };

/** Grid units over the table's size that are better than moving a tile off its chosen side. */
const OVERHANG = 2;
const ENDLESS = 1000;

const enlarged = (demands: Demands, by: number): Demands => ({
  ...demands,
  table: { width: demands.table.width + by, height: demands.table.height + by },
});

/** A wholly new table that does better than this attempt, conceding as little as it can; null if none is found. */
function afresh({ pieces, faults }: Attempt, demands: Demands): Piece[] | null {
  const anySize = (asked: Demands): Piece[] | null => backtrack(pieces, enlarged(asked, ENDLESS), false, STEPS.anySize);
  const onTable = (asked: Demands, keepSides: boolean): Piece[] | null =>
    backtrack(pieces, asked, keepSides, STEPS.onTable) ??
    backtrack(pieces, enlarged(asked, OVERHANG), keepSides, STEPS.onTable);

  if (faults.fatal + faults.shut === 0) {
    return onTable(demands, true) ?? (faults.excess > OVERHANG ? onTable(demands, false) : null);
  }
  // The easiest question first: if no table of any size will do, the harder ones need not be asked.
  for (const asked of faults.fatal > 0 ? [demands, { ...demands, ends: [] }] : [demands]) {
    const sprawling = anySize(asked);
    if (sprawling) return onTable(asked, true) ?? onTable(asked, false) ?? sprawling;
  }
  return null;
}

/**
 * The chain laid anew, with the least change from `before` that is found. `starts` are `before` with the new tile
 * forced in, each way that it could go.
 */
export function relay(starts: readonly (readonly Piece[])[], before: readonly Piece[], demands: Demands): Piece[] {
  const task = { before, demands, steps: STEPS.first, bridges: false };
  let best = mend(starts, task);
  const fresh = isFaultless(best.faults) ? null : afresh(best, demands);
  if (fresh) best = mend([fresh, best.pieces], { ...task, steps: STEPS.afresh });
  if (best.faults.excess > OVERHANG) best = mend([best.pieces, ...starts], { ...task, steps: STEPS.shrink });
  if (best.faults.fatal > 0) best = mend([best.pieces, ...starts], { ...task, steps: STEPS.bridges, bridges: true });

  const pieces = best.faults.fatal > 0 ? spreadOut(best.pieces) : best.pieces;
  const { shift } = alignment(before, pieces);
  // A choice of side that could not be kept is forgotten.
  return pieces.map((piece) =>
    shifted(piece, shift, piece.link.chosen === piece.way ? piece.link : { ...piece.link, chosen: null }),
  );
}
