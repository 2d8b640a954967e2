import { at } from '../engine';
import { alignment, changesAt, rejoined } from './changes';
import { faultsOf, isFaultless, type Demands, type Faults } from './faults';
import { outlook } from './outlook';
import type { Joint, Piece } from './pieces';

/** Once a table without faults is found: the steps spent looking for a better one, and how many are compared. */
const POLISH_STEPS = 80;
const FINALISTS = 5;
/** What moving one tile costs, on the scale of `outlook`. */
const MOVED_TILE = 4;

export interface Task {
  /** The table that the player sees now. */
  readonly before: readonly Piece[];
  readonly demands: Demands;
  /** How many tables to try. */
  readonly steps: number;
  readonly bridges: boolean;
}

export interface Attempt {
  readonly pieces: readonly Piece[];
  readonly faults: Faults;
  /** The tiles that the player would see move, a bridge counting as several. */
  readonly upheaval: number;
  /** A guess at the tiles moved once all is mended. The search goes on from the lowest. */
  readonly estimate: number;
  /** How bad it would be to stop here. Its weights are the order in which things are given up. */
  readonly harm: number;
}

function attempt(pieces: readonly Piece[], { before, demands }: Task): Attempt {
  const faults = faultsOf(pieces, demands);
  const { fatal, shut, strayed, excess } = faults;
  let bridges = 0;
  for (const { gap } of pieces) if (gap > 0) bridges += 1 + gap / 20;
  const upheaval = alignment(before, pieces).moved + 10 * bridges;
  const estimate = upheaval + 24 * fatal + 20 * shut + 28 * strayed + (excess > 0 ? 4 + 4 * excess : 0);
  const harm = 1e6 * fatal + 2500 * bridges + 1000 * shut + 100 * strayed + 10 * excess + 4 * excess ** 3 + upheaval;
  return { pieces, faults, upheaval, estimate, harm };
}

/** A hash. Two tables that share one cost the search an option, and nothing more. */
function keyOf(joints: readonly Joint[]): number {
  let key = 0;
  for (const { way, gap } of joints) {
    key = Math.imul(key ^ (key >>> 15), 0x2c1b3c6d) + way.edge + 4 * way.turn + 16 * gap + 1;
  }
  return key & 0x3fffffff;
}

function takeMostPromising(frontier: Attempt[]): Attempt {
  const best = frontier.reduce((a, b) => (b.estimate < a.estimate ? b : a));
  frontier.splice(frontier.indexOf(best), 1);
  return best;
}

/**
 * Best-first search for the smallest change that mends a table. It only ever changes a joint that has a part in a
 * fault. If the steps run out first, it returns the least harmful table that it saw.
 */
export function mend(starts: readonly (readonly Piece[])[], task: Task): Attempt {
  const seen = new Set<number>();
  const frontier: Attempt[] = [];
  const solved: Attempt[] = [];
  let { steps } = task;
  let leastHarmful = attempt(at(starts, 0), task);

  function consider(from: readonly Piece[], joints: readonly Joint[]): void {
    const key = keyOf(joints);
    if (seen.has(key)) return;
    seen.add(key);
    steps--;
    const next = attempt(rejoined(from, joints), task);
    if (next.harm < leastHarmful.harm) leastHarmful = next;
    (isFaultless(next.faults) ? solved : frontier).push(next);
    if (solved.length > 0) steps = Math.min(steps, POLISH_STEPS);
  }

  for (const start of starts) consider(start, start);
  while (steps > 0 && frontier.length > 0) {
    const { pieces, faults } = takeMostPromising(frontier);
    for (const piece of pieces) {
      if (!(faults.joints & (1 << piece.link.index))) continue;
      for (const joints of changesAt(pieces, piece, task.demands.tree, task.bridges)) consider(pieces, joints);
    }
  }
  // A bridge is never worth it for the sake of a lesser fault.
  if (solved.length === 0 || task.bridges) return leastHarmful;
  return solved
    .toSorted((a, b) => a.upheaval - b.upheaval)
    .slice(0, FINALISTS)
    .map((option) => ({ option, cost: MOVED_TILE * option.upheaval + outlook(option.pieces, task.demands) }))
    .reduce((a, b) => (b.cost < a.cost ? b : a)).option;
}
