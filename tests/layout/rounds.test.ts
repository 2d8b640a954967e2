import { describe, expect, it } from 'vitest';
import { isDouble, isPlacement, legalMoves, moveKey, openEnds, range, type Round } from '../../src/engine';
import { boundsOf, endSpots, extend, layOut, placesFor, type Layout, type Rect } from '../../src/layout';
import { isSameRect } from '../../src/layout/geometry';
import { SHAPES } from './chains';
import { breaches } from './checker';
import { laidRound, TABLES, type Step } from './rounds';

const ROUNDS = process.env.LONG ? 400 : 12;

const overlap = (a: Rect, b: Rect) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The legal moves of each tile in turn, with their places. */
function offers(round: Round, layout: Layout) {
  const legal = round.result ? [] : legalMoves(round).filter(isPlacement);
  return [...new Set(legal.map((move) => move.tile))].map((tile) => {
    const moves = legal.filter((move) => move.tile === tile);
    return { moves, places: placesFor(layout, moves) };
  });
}

describe.each(SHAPES)('seeded rounds, %s', (shape) => {
  function* steps(rounds = ROUNDS): Generator<Step> {
    for (const rules of Object.values(TABLES)) {
      for (const seed of range(rounds)) {
        for (const step of laidRound(rules, seed, shape, seed % 2 ? 'random' : 'bots')) if (step.placement) yield step;
      }
    }
  }

  it('keep the rules of laying, and move earlier tiles seldom and only when they say so', { timeout: 600_000 }, () => {
    let [moves, rearrangements, shut] = [0, 0, 0];
    for (const { round, before, layout } of steps()) {
      const found = breaches(round.chain, round.rules, layout.tiles);
      expect(found.filter(({ rule }) => rule !== 5)).toEqual([]);
      expect(layout.bounds).toEqual(boundsOf(layout.tiles));
      expect(JSON.stringify(layout.tiles.slice(0, -1)) !== JSON.stringify(before.tiles)).toBe(layout.rearranged);
      // Only branching chains ever have to give up rule 5.
      if (round.rules.doubles !== 'branch') expect(found).toEqual([]);
      moves++;
      if (layout.rearranged) rearrangements++;
      if (found.length > 0) shut++;
    }
    expect(rearrangements / moves).toBeLessThanOrEqual(0.02);
    expect(shut / moves).toBeLessThanOrEqual(0.005);
  });

  it('show a place for every legal move, where the tile then lands', { timeout: 600_000 }, () => {
    for (const { round, layout } of steps(ROUNDS / 3)) {
      for (const { moves, places } of offers(round, layout)) {
        expect([...new Set(places.map(({ move }) => moveKey(move)))]).toEqual(moves.map(moveKey));
        for (const { move, moved, ...place } of places) {
          const next = extend(layout, move);
          const staying = layout.tiles.filter(({ tile }) => !moved.some((other) => other.tile === tile));
          expect(next.rearranged).toBe(moved.length > 0);
          expect(next.tiles).toEqual(expect.arrayContaining([...moved]));
          expect(staying.some((laid) => overlap(laid, next.tiles.at(-1)!))).toBe(false);
          const isSpotTaken = places.some((other) => other.move !== move && isSameRect(other, next.tiles.at(-1)!));
          if (!isSpotTaken) expect(next.tiles.at(-1)).toEqual(place);
        }
      }
    }
  });

  it('keep the places of one tile apart, but for the fixed sides of doubles', { timeout: 600_000 }, () => {
    let [shown, crossed] = [0, 0];
    for (const { round, layout } of steps(ROUNDS / 3)) {
      for (const { places } of offers(round, layout)) {
        const free = places.filter(
          ({ move }) => move.kind === 'join' && !isDouble(move.target) && !isDouble(move.tile),
        );
        shown += free.length;
        crossed += free.filter((a) => places.some((b) => a !== b && overlap(a, b))).length;
      }
    }
    expect(crossed / shown).toBeLessThan(0.005);
  });

  it('mark each open end beside its tile, on bare table', { timeout: 600_000 }, () => {
    for (const { round, layout } of steps(ROUNDS / 3)) {
      const ends = openEnds(round.chain, round.rules.doubles);
      const marks = endSpots(layout);
      expect([...new Set(marks.map(({ tile, pip }) => tile + pip))]).toEqual(ends.map(({ tile, pip }) => tile + pip));
      const counts = ends.map((end) => marks.filter(({ tile, pip }) => tile === end.tile && pip === end.pip).length);
      expect(ends.filter(({ free }, index) => counts[index]! > free)).toEqual([]);
      if (round.chain.length === 1) expect(counts).toEqual(ends.map(({ free }) => free));
      marks.forEach(({ x, y, tile: marked }) => {
        const within = (reach: number) =>
          layout.tiles.filter((laid) =>
            overlap(laid, { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach }),
          );
        expect(within(0.1)).toEqual([]);
        expect(within(1).map(({ tile }) => tile)).toContain(marked);
      });
    }
  });

  it('are laid the same from the record alone', { timeout: 600_000 }, () => {
    for (const { round, layout } of steps(ROUNDS / 3)) {
      if (round.result) expect(layOut(structuredClone(round.chain), round.rules, shape)).toEqual(layout);
    }
  });
});
