import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DOUBLE_NINE, DOUBLE_SIX, hasPip, isDouble, pipsOf, sortTiles, tileIndex, type Tile } from '../../src/engine';
import { numbersOf, SuitCounts, TileSet } from '../../src/engine/tile-set';

const { tiles, numbers } = DOUBLE_NINE;
const anyTiles = fc.oneof(fc.subarray([...DOUBLE_SIX.tiles]), fc.subarray([...tiles]));
const shownBy = (some: Tile[]) => numbersOf(numbers.filter((pip) => some.some((tile) => hasPip(tile, pip))));

it('a set of tiles answers as a plain list does', () => {
  const property = fc.property(anyTiles, fc.subarray([...numbers]), (list, pips) => {
    const [set, open] = [TileSet.of(list), numbersOf(pips)];
    const fitting = list.filter((tile) => pips.some((pip) => hasPip(tile, pip)));
    expect([set.tiles(), set.size, set.isEmpty]).toEqual([sortTiles(list), list.length, list.length === 0]);
    expect(tiles.filter((tile) => set.has(tileIndex(tile)))).toEqual(list);
    expect([set.pips(), set.numbers(), set.numbersOfFitting(open)]).toEqual([
      pipsOf(list),
      shownBy(list),
      shownBy(fitting),
    ]);
    expect([set.countFitting(open), set.hasFitting(open)]).toEqual([fitting.length, fitting.length > 0]);
    const [out, suits] = [new Uint8Array(tiles.length), new SuitCounts()];
    expect([...out.subarray(0, set.listFitting(open, out))]).toEqual(fitting.map(tileIndex));
    set.countSuits(suits);
    expect(numbers.map((pip) => suits.of(pip))).toEqual(
      numbers.map((pip) => list.filter((tile) => hasPip(tile, pip)).length),
    );
    expect(set.doubles()).toBe(shownBy(list.filter(isDouble)));
    expect(set.deleteFitting(open).tiles()).toEqual(sortTiles(list.filter((tile) => !fitting.includes(tile))));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('two sets combine as plain lists do, and stay as they were', () => {
  const property = fc.property(anyTiles, anyTiles, (first, second) => {
    const [a, b] = [TileSet.of(first), TileSet.of(second)];
    const shared = first.filter((tile) => second.includes(tile));
    const rest = first.filter((tile) => !second.includes(tile));
    expect([a.union(b), a.intersection(b), a.difference(b), a, b].map((set) => set.tiles())).toEqual(
      [[...rest, ...second], shared, rest, first, second].map(sortTiles),
    );
    expect(a.countShared(b)).toBe(shared.length);
    const less = second.reduce((set, tile) => set.delete(tileIndex(tile)), a.clone());
    expect(less.tiles()).toEqual(sortTiles(rest));
    expect([less.equals(a), less.key() === a.key()]).toEqual([shared.length === 0, shared.length === 0]);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});
