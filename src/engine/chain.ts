import { hasPip, high, isDouble, low, otherPip, tileIndex, TILES } from './tiles';
import type { Chain, OpenEnd, Pip, Placement, Rules, Tile } from './types';

/** By tile index, how many tiles touch each tile, the one that it joined included. */
function neighbourCounts(chain: Chain): (tile: Tile) => number {
  const counts = new Array<number>(TILES.length).fill(0);
  const countOf = (tile: Tile): number => counts[tileIndex(tile)] ?? 0;
  for (const link of chain) {
    if (link.kind !== 'join') continue;
    counts[tileIndex(link.tile)] = 1;
    counts[tileIndex(link.target)] = countOf(link.target) + 1;
  }
  return countOf;
}

/** Earliest-laid tile first. */
export function openEnds(chain: Chain, doubles: Rules['doubles']): OpenEnd[] {
  const neighboursOf = neighbourCounts(chain);
  const spinner = doubles === 'spinner' ? chain.find((link) => isDouble(link.tile)) : undefined;
  const ends: OpenEnd[] = [];
  for (const link of chain) {
    const { tile } = link;
    const neighbours = neighboursOf(tile);
    if (isDouble(tile)) {
      const shortEndsOpen = doubles === 'branch' || (link === spinner && neighbours >= 2);
      const free = (shortEndsOpen ? 4 : 2) - neighbours;
      if (free > 0) ends.push({ tile, pip: high(tile), free });
    } else if (link.kind === 'join') {
      if (neighbours === 1) ends.push({ tile, pip: otherPip(tile, link.pip), free: 1 });
    } else {
      for (const pip of [high(tile), low(tile)]) {
        const covered = chain.some((other) => other.kind === 'join' && other.target === tile && other.pip === pip);
        if (!covered) ends.push({ tile, pip, free: 1 });
      }
    }
  }
  return ends;
}

/** Each open number once, in the order of the ends. */
export const openPips = (ends: readonly OpenEnd[]): Pip[] => [...new Set(ends.map((end) => end.pip))];

export const fits = (tile: Tile, ends: readonly OpenEnd[]): boolean => ends.some((end) => hasPip(tile, end.pip));

/** The ways in which a tile can join: one for each table tile with a matching end. */
export const joinsOf = (tile: Tile, ends: readonly OpenEnd[]): Placement[] =>
  ends.filter((end) => hasPip(tile, end.pip)).map((end) => ({ kind: 'join', tile, pip: end.pip, target: end.tile }));

/** What each end adds to the count in All Fives. */
export function endCounts(chain: Chain, doubles: Rules['doubles']): number[] {
  const neighboursOf = neighbourCounts(chain);
  return openEnds(chain, doubles).flatMap(({ tile, pip }) => {
    if (!isDouble(tile)) return [pip];
    return neighboursOf(tile) < 2 ? [2 * pip] : [];
  });
}
