import { backtrack } from './backtrack';
import { alignment } from './changes';
import { isFaultless, type Demands } from './faults';
import { shifted, type Piece } from './pieces';
import { mend, type Attempt } from './search';
import { spreadOut } from './spread';

/** Work is counted in steps, never in time, so that every device lays the same table. */
const STEPS = { first: 250, afresh: 150, shrink: 700, bridges: 300 };

/** Grid units over the table's size that are better than moving a tile off its chosen side. */
const OVERHANG = 2;
const ENDLESS = 1000;

const enlarged = (demands: Demands, by: number): Demands => ({
  ...demands,
  table: { width: demands.table.width + by, height: demands.table.height + by },
});

/** A wholly new table that does better than this attempt, conceding as little as it can; null if none is found. */
function afresh({ pieces, faults }: Attempt, demands: Demands): Piece[] | null {
  let fallback: Piece[] | null = null;
  if (faults.fatal + faults.shut > 0) {
    // The easiest question first: if no table of any size keeps rule 5, the harder ones need not be asked.
    fallback = backtrack(pieces, enlarged(demands, ENDLESS), false);
    if (!fallback && faults.fatal === 0) return null;
    if (!fallback) {
      const anyhow = { ...demands, ends: [] };
      fallback = backtrack(pieces, enlarged(anyhow, ENDLESS), false);
      return fallback && (backtrack(pieces, anyhow, true) ?? backtrack(pieces, anyhow, false) ?? fallback);
    }
  }
  const larger = enlarged(demands, OVERHANG);
  const keepingSides = backtrack(pieces, demands, true) ?? backtrack(pieces, larger, true);
  if (keepingSides || (!fallback && faults.excess <= OVERHANG)) return keepingSides;
  return backtrack(pieces, demands, false) ?? backtrack(pieces, larger, false) ?? fallback;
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
