import { at } from '../engine';
import { alignment, changesAt, rejoined } from './changes';
import { costOf } from './cost';
import { faultsOf, isFaultless, type Constraints, type Faults } from './faults';
import { hasJoint } from './joint-set';
import type { Joint, Piece } from './pieces';

/** Once a table without faults is found: the steps spent looking for a better one, and how many are compared. */
const POLISH_STEPS = 80;
const FINALISTS = 5;
/** What moving one tile costs, on the scale of `costOf`. */
const MOVED_TILE = 4;

export interface RepairTask {
  /** The table that the player sees now. */
  readonly before: readonly Piece[];
  readonly constraints: Constraints;
  /** How many tables to try. */
  readonly steps: number;
  readonly bridges: boolean;
}

export interface Attempt {
  readonly pieces: readonly Piece[];
  readonly faults: Faults;
  /** The tiles that the player would see move, a bridge counting as several. */
  readonly disruption: number;
  /** A guess at the tiles moved once every fault is gone. The search goes on from the lowest. */
  readonly estimate: number;
  /** How bad it would be to stop here. Its weights are the order in which things are given up. */
  readonly penalty: number;
}

function attempt(pieces: readonly Piece[], { before, constraints }: RepairTask): Attempt {
  const faults = faultsOf(pieces, constraints);
  const { fatal, shutEnds, offChosenSide, excess } = faults;
  let bridges = 0;
  for (const { gap } of pieces) if (gap > 0) bridges += 1 + gap / 20;
  const disruption = alignment(before, pieces).moved + 10 * bridges;
  const estimate = disruption + 24 * fatal + 20 * shutEnds + 28 * offChosenSide + (excess > 0 ? 4 + 4 * excess : 0);
  const penalty =
    1e6 * fatal + 2500 * bridges + 1000 * shutEnds + 100 * offChosenSide + 10 * excess + 4 * excess ** 3 + disruption;
  return { pieces, faults, disruption, estimate, penalty };
}

/** A hash of a table. A collision only makes the search skip one table. */
function keyOf(joints: readonly Joint[]): number {
  let key = 0;
  for (const { attachment, gap } of joints) {
    key = Math.imul(key ^ (key >>> 15), 0x2c1b3c6d) + attachment.edge + 4 * attachment.turn + 16 * gap + 1;
  }
  return key & 0x3fffffff;
}

function takeMostPromising(frontier: Attempt[]): Attempt {
  const best = frontier.reduce((a, b) => (b.estimate < a.estimate ? b : a));
  frontier.splice(frontier.indexOf(best), 1);
  return best;
}

/**
 * Best-first search for the smallest change that rids a table of its faults. It only ever changes a joint that has a part in a
 * fault. If the steps run out first, it returns the least bad table that it saw.
 */
export function repair(starts: readonly (readonly Piece[])[], task: RepairTask): Attempt {
  const seen = new Set<number>();
  const frontier: Attempt[] = [];
  const solved: Attempt[] = [];
  let { steps } = task;
  let leastBad = attempt(at(starts, 0), task);

  function consider(from: readonly Piece[], joints: readonly Joint[]): void {
    const key = keyOf(joints);
    if (seen.has(key)) return;
    seen.add(key);
    steps--;
    const next = attempt(rejoined(from, joints), task);
    if (next.penalty < leastBad.penalty) leastBad = next;
    (isFaultless(next.faults) ? solved : frontier).push(next);
    if (solved.length > 0) steps = Math.min(steps, POLISH_STEPS);
  }

  for (const start of starts) consider(start, start);
  while (steps > 0 && frontier.length > 0) {
    const { pieces, faults } = takeMostPromising(frontier);
    for (const piece of pieces) {
      if (!hasJoint(faults.joints, piece.node.index)) continue;
      for (const joints of changesAt(pieces, piece, task.constraints.tree, task.bridges)) consider(pieces, joints);
    }
  }
  // With bridges allowed, a faultless table may have one more bridge than needed, which is worse than a lesser fault.
  if (solved.length === 0 || task.bridges) return leastBad;
  return solved
    .toSorted((a, b) => a.disruption - b.disruption)
    .slice(0, FINALISTS)
    .map((option) => ({ option, cost: MOVED_TILE * option.disruption + costOf(option.pieces, task.constraints) }))
    .reduce((a, b) => (b.cost < a.cost ? b : a)).option;
}
