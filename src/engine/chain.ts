import { hasPip, high, isDouble, low, otherPip } from './tiles';
import type { Chain, OpenEnd, Pip, Placement, Rules, Tile } from './types';

type Doubles = Rules['doubles'];

/** A spinner's short ends open once its long sides are covered. A branching double's are open at once. */
function endOf(doubles: Doubles, tile: Tile, pip: Pip, longSides: number, shortEnds: number): OpenEnd {
  const free = longSides + (doubles === 'branch' || longSides === 0 ? shortEnds : 0);
  return { tile, pip, free, longSides, shortEnds };
}

/** Changes `ends` to what they are once the tile is placed. */
function place(ends: OpenEnd[], move: Placement, doubles: Doubles, isFirstDouble: boolean): void {
  const { tile } = move;
  if (move.kind === 'join') {
    const index = ends.findIndex((end) => end.tile === move.target && end.pip === move.pip);
    const end = ends[index];
    if (end) {
      const longSides = Math.max(0, end.longSides - 1);
      const left = endOf(doubles, end.tile, end.pip, longSides, end.shortEnds - (end.longSides > 0 ? 0 : 1));
      if (left.free > 0) ends[index] = left;
      else ends.splice(index, 1);
    }
  }
  if (isDouble(tile)) {
    const branches = doubles === 'branch' || (doubles === 'spinner' && isFirstDouble);
    ends.push(endOf(doubles, tile, high(tile), move.kind === 'lead' ? 2 : 1, branches ? 2 : 0));
  } else if (move.kind === 'join') {
    ends.push(endOf(doubles, tile, otherPip(tile, move.pip), 1, 0));
  } else {
    ends.push(endOf(doubles, tile, high(tile), 1, 0), endOf(doubles, tile, low(tile), 1, 0));
  }
}

const firstDoubleOf = (chain: Chain): Placement | undefined => chain.find(({ tile }) => isDouble(tile));

/** Earliest-laid tile first. */
export function openEnds(chain: Chain, doubles: Doubles): OpenEnd[] {
  const ends: OpenEnd[] = [];
  const firstDouble = firstDoubleOf(chain);
  for (const move of chain) place(ends, move, doubles, move === firstDouble);
  return ends;
}

/** The open ends with one more tile, without going over the whole chain again. */
export function endsAfter(chain: Chain, ends: readonly OpenEnd[], move: Placement, doubles: Doubles): OpenEnd[] {
  const after = ends.slice();
  place(after, move, doubles, isDouble(move.tile) && !firstDoubleOf(chain));
  return after;
}

/** Each open number once, in the order of the ends. */
export function openPips(ends: readonly OpenEnd[]): Pip[] {
  const pips: Pip[] = [];
  for (const { pip } of ends) if (!pips.includes(pip)) pips.push(pip);
  return pips;
}

export const fits = (tile: Tile, ends: readonly OpenEnd[]): boolean => ends.some((end) => hasPip(tile, end.pip));

/** The ways in which a tile can join: one for each table tile with a matching end. */
export const joinsOf = (tile: Tile, ends: readonly OpenEnd[]): Placement[] =>
  ends.filter((end) => hasPip(tile, end.pip)).map((end) => ({ kind: 'join', tile, pip: end.pip, target: end.tile }));

/** What each end adds to the count in All Fives. A double counts both halves while a long side is bare. */
export const endCounts = (ends: readonly OpenEnd[]): number[] =>
  ends.filter(({ longSides }) => longSides > 0).map(({ tile, pip }) => (isDouble(tile) ? 2 * pip : pip));
