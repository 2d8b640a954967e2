import { describe, expect, it } from 'vitest';
import { emptyLayout, extend, layOut, placesFor, type ChainRules, type LaidTile, type Shape } from '../../src/layout';
import { BRANCH, chainOf, LINE, placement, SHAPES, SPINNER } from './chains';

const suffixes = (moves: string, next: string, rules: ChainRules) =>
  placesFor(layOut(chainOf(moves), rules, 'upright'), [placement(next)])
    .map(({ move }) => move.suffix ?? '')
    .sort();

const tilesOf = (moves: string, rules: ChainRules = BRANCH, shape: Shape = 'upright') =>
  layOut(chainOf(moves), rules, shape).tiles;

/** The side of `double` on which `tile` lies, for someone who arrives at the double from `from`. */
function sideOf(from: LaidTile, double: LaidTile, tile: LaidTile): string {
  const step = (a: LaidTile, b: LaidTile) =>
    [b.x + b.width / 2 - a.x - a.width / 2, b.y + b.height / 2 - a.y - a.height / 2] as const;
  const [[inX, inY], [outX, outY]] = [step(from, double), step(double, tile)];
  return ['l', 'a', 'r'][Math.sign(inX * outY - inY * outX) + 1]!;
}

describe('places', () => {
  it('are one for the lead, with no question of sides', () => {
    const places = placesFor(emptyLayout(BRANCH, 'upright'), [placement('6-6')]);
    expect(places).toMatchObject([{ move: { kind: 'lead', tile: '6-6' }, moved: [], width: 4, height: 2 }]);
  });

  it('are one for each free side of a double', () => {
    expect(suffixes('6-6', '6-1@6-6', BRANCH)).toEqual(['a', 'b', 'l', 'r']);
    expect(suffixes('6-6 6-2/l', '6-1@6-6', BRANCH)).toEqual(['a', 'b', 'r']);
    expect(suffixes('6-3 3-3', '3-1@3-3', BRANCH)).toEqual(['a', 'l', 'r']);
  });

  it('fill the long sides first unless doubles branch', () => {
    expect(suffixes('6-6', '6-1@6-6', LINE)).toEqual(['a', 'b']);
    expect(suffixes('6-6 6-2', '6-1@6-6', SPINNER)).toEqual(['']);
    expect(suffixes('6-6 6-2 6-3@6-6', '6-1@6-6', SPINNER)).toEqual(['l', 'r']);
  });

  it('start with the side that a move without a suffix takes', () => {
    const layout = layOut(chainOf('6-3 3-3'), BRANCH, 'wide');
    const move = placement('3-1@3-3');
    expect(placesFor(layout, [move])[0]).toMatchObject(extend(layout, move).tiles.at(-1)!);
  });
});

describe('suffixes', () => {
  it.each(SHAPES)('name a side as seen from the tile that the double joins, %s', (shape) => {
    for (const side of ['a', 'l', 'r']) {
      const [from, double, tile] = tilesOf(`6-3 3-3 3-1/${side}`, BRANCH, shape);
      expect(sideOf(from!, double!, tile!)).toBe(side);
    }
  });

  it('take their side even from a tile that lies there by no choice', () => {
    const [from, double, first] = tilesOf('6-3 3-3 3-1');
    const side = sideOf(from!, double!, first!);
    const tiles = tilesOf(`6-3 3-3 3-1 3-2@3-3/${side}`);
    expect(sideOf(tiles[0]!, tiles[1]!, tiles[3]!)).toBe(side);
  });

  it('hold through a rearrangement', () => {
    // Going on ahead from every double runs off the table, so the chain has to turn at one that is not held.
    const moves = '6-5 5-5 5-4/a 4-4 4-3/a 3-3 3-2/l 2-2 2-1/a 1-1 1-0/a 0-0 0-2/a 2-4 4-6 6-6 6-1/a';
    let rearrangements = 0;
    for (const shape of SHAPES) {
      let layout = emptyLayout(BRANCH, shape);
      const chain = chainOf(moves);
      for (const move of chain) rearrangements += Number((layout = extend(layout, move)).rearranged);
      const { tiles } = layout;
      chain.forEach(({ suffix }, index) => {
        if (suffix) expect(sideOf(tiles[index - 2]!, tiles[index - 1]!, tiles[index]!)).toBe(suffix);
      });
    }
    expect(rearrangements).toBeGreaterThan(0);
  });

  it.each([
    ['unknown', '6-3 3-3 3-1/north', BRANCH],
    ['on the covered side', '6-3 3-3 3-1/b', BRANCH],
    ['on a closed short end', '6-3 3-3 3-1/l', LINE],
    ['on a double itself', '6-3 3-3/r', BRANCH],
    ['on the lead', '6-3/b', BRANCH],
  ] as const)('are ignored when %s', (_, moves, rules) => {
    expect(tilesOf(moves, rules)).toEqual(tilesOf(moves.split('/')[0]!, rules));
  });

  it('are ignored when an earlier move chose the same side', () => {
    expect(tilesOf('6-6 6-1/l 6-2@6-6/l')).toEqual(tilesOf('6-6 6-1/l 6-2@6-6'));
  });
});

describe('a move that does not fit the chain', () => {
  it.each([
    ['6-3 3-6', '6-3 is already on the table.'],
    ['6-3 2-1', '2-1@6-3 joins no open end.'],
    ['6-3 3-1 3-2@6-3', '3-2@6-3 joins no open end.'],
    ['6-3 4-1@4-4', '4-1@4-4 joins no open end.'],
  ])('is refused: %s', (moves, message) => {
    expect(() => tilesOf(moves)).toThrow(message);
  });
});
