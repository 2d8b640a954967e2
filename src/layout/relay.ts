import { at } from '../engine';
import { backtrack } from './backtrack';
import { alignment, changesAt, rejoined } from './changes';
import { faultsOf, isFaultless, type Demands, type Faults } from './faults';
import { outlook } from './foresight';
import { shifted, type Joint, type Piece } from './pieces';
import { spreadOut } from './spread';

export const R = {
  steps: 400,
  mendSteps: 150,
  bridgeSteps: 400,
  polish: 50,
  finalists: 6,
  moved: 1.5,
  fatal: 12,
  shut: 10,
  strayed: 14,
  excess: 2,
  used: 0,
};

interface Attempt {
  readonly pieces: readonly Piece[];
  readonly faults: Faults;
  /** How much the player would see change. */
  readonly upheaval: number;
  /** The lower, the sooner the search goes on from it. */
  readonly rank: number;
  /** The lower, the better it is as a last word. */
  readonly harm: number;
}

function keyOf(joints: readonly Joint[]): number {
  let key = 0;
  for (const { way, gap } of joints)
    key = Math.imul(key ^ (key >>> 15), 0x2c1b3c6d) + way.edge + 4 * way.turn + 16 * gap + 1;
  return key & 0x3fffffff;
}

function attempt(pieces: readonly Piece[], before: readonly Piece[], demands: Demands): Attempt {
  const faults = faultsOf(pieces, demands);
  const { fatal, shut, strayed, excess } = faults;
  let bridges = 0;
  for (const { gap } of pieces) if (gap > 0) bridges += 1 + gap / 20;
  const upheaval = R.moved * alignment(before, pieces).moved + 20 * bridges;
  const rank =
    upheaval / 4 + R.fatal * fatal + R.shut * shut + R.strayed * strayed + R.excess * excess + (excess > 0 ? 4 : 0);
  const harm =
    1e6 * fatal + 2000 * bridges + 1000 * shut + 300 * strayed + 20 * excess + 8 * excess * excess + upheaval;
  return { pieces, faults, upheaval, rank, harm };
}

function takeBest(frontier: Attempt[]): Attempt {
  const best = frontier.reduce((a, b) => (b.rank < a.rank ? b : a));
  frontier.splice(frontier.indexOf(best), 1);
  return best;
}

function search(
  starts: readonly (readonly Piece[])[],
  before: readonly Piece[],
  demands: Demands,
  budget: number,
  bridges = false,
): Attempt {
  const seen = new Set<number>();
  const frontier: Attempt[] = [];
  const solved: Attempt[] = [];
  let steps = budget;
  let best = attempt(at(starts, 0), before, demands);

  function consider(from: readonly Piece[], joints: readonly Joint[]): void {
    const key = keyOf(joints);
    if (seen.has(key)) return;
    seen.add(key);
    steps--;
    R.used++;
    const next = attempt(rejoined(from, joints), before, demands);
    if (next.harm < best.harm) best = next;
    if (!isFaultless(next.faults)) frontier.push(next);
    else if (solved.push(next) === 1) steps = Math.min(steps, R.polish);
  }

  for (const start of starts) consider(start, start);
  while (steps > 0 && frontier.length > 0) {
    const { pieces, faults } = takeBest(frontier);
    for (const piece of pieces) {
      if (!(faults.joints & (1 << piece.link.index))) continue;
      for (const joints of changesAt(pieces, piece, demands.tree, bridges)) consider(pieces, joints);
    }
  }
  if (solved.length === 0) return best;
  return solved
    .toSorted((a, b) => a.upheaval - b.upheaval)
    .slice(0, R.finalists)
    .map((option) => ({ option, cost: option.upheaval + outlook(option.pieces, demands) }))
    .reduce((a, b) => (b.cost < a.cost ? b : a)).option;
}

/** Demands to try in turn, each asking for less, as far as they would improve on these faults. */
function concessions(demands: Demands, { fatal, shut, strayed, excess }: Faults): [Demands, keepSides: boolean][] {
  const { width, height } = demands.table;
  const larger = { ...demands, table: { width: width + 4, height: height + 4 } };
  const endless = { ...demands, table: { width: 999, height: 999 } };
  const ladder: [Demands, boolean][] = [[demands, true]];
  if (fatal + shut + strayed > 0 || excess > 4) ladder.push([larger, true]);
  if (fatal + shut > 0 || excess > 4) ladder.push([demands, false], [larger, false]);
  if (fatal + shut > 0) ladder.push([endless, false]);
  if (fatal > 0) ladder.push([{ ...demands, ends: [] }, true], [{ ...endless, ends: [] }, false]);
  return ladder;
}

export function relay(starts: readonly (readonly Piece[])[], before: readonly Piece[], demands: Demands): Piece[] {
  let best = search(starts, before, demands, R.steps);
  if (!isFaultless(best.faults)) {
    for (const [asked, keepSides] of concessions(demands, best.faults)) {
      const afresh = backtrack(best.pieces, asked, keepSides);
      if (!afresh) continue;
      best = search([afresh, best.pieces], before, demands, R.mendSteps);
      break;
    }
  }
  if (best.faults.fatal > 0) best = search([best.pieces, ...starts], before, demands, R.bridgeSteps, true);
  const pieces = best.faults.fatal > 0 ? spreadOut(best.pieces) : best.pieces;
  const { shift } = alignment(before, pieces);
  // A choice of side that could not be kept is forgotten.
  return pieces.map((piece) =>
    shifted(piece, shift, piece.link.chosen === piece.way ? piece.link : { ...piece.link, chosen: null }),
  );
}
