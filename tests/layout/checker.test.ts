import { describe, expect, it } from 'vitest';
import { tileOf, type Pip, type Rules } from '../../src/engine';
import type { LaidTile } from '../../src/layout';
import { chainOf, LINE } from './chains';
import { breaches } from './checker';

/** `63 flat 4 0`: a 6 left of a 3, with its corner at (4, 0). */
function laid(text: string): LaidTile {
  const [face, lie, x, y] = text.trim().split(' ');
  const [first, second] = [...face!].map(Number) as [Pip, Pip];
  const width = lie === 'flat' ? 4 : 2;
  return { tile: tileOf(first, second), first, second, x: Number(x), y: Number(y), width, height: 6 - width };
}

const broken = (moves: string, tiles: string, doubles: Rules['doubles'] = 'branch') =>
  breaches(chainOf(moves), { doubles, set: 6 }, tiles.split(',').map(laid)).map(({ rule }) => rule);

describe('the checker', () => {
  it.each([
    ['in line', '6-3 3-5', '63 flat 0 0, 35 flat 4 0'],
    ['a corner at the tip', '6-3 3-5', '63 flat 0 0, 35 tall 4 0'],
    ['a corner at the side', '6-3 3-5', '63 flat 0 0, 53 tall 2 -4'],
    ['a centred double', '6-3 3-3', '63 flat 0 0, 33 tall 4 -1'],
    ['a long side and a short end', '3-3 3-1 3-2@3-3', '33 flat 0 0, 31 tall 1 2, 32 flat 4 0'],
  ])('accepts %s', (_, moves, tiles) => {
    expect(broken(moves, tiles)).toEqual([]);
  });

  it.each([
    ['the wrong half', 1, '6-3 3-5', '63 flat 0 0, 53 flat 4 0'],
    ['a T', 2, '6-3 3-5', '63 flat 0 0, 35 tall 4 -1'],
    ['a sidestep', 2, '6-3 3-5', '63 flat 0 0, 35 flat 2 2'],
    ['a gap', 2, '6-3 3-5', '63 flat 0 0, 35 flat 5 0'],
    ['a tile off the middle of a double', 2, '3-3 3-1', '33 flat 0 0, 31 tall 0 2'],
    ['a double in line', 3, '6-3 3-3', '63 flat 0 0, 33 flat 4 0'],
    ['a double as a corner', 3, '6-3 3-3', '63 flat 0 0, 33 tall 4 0'],
    ['a second neighbour', 4, '6-3 3-5 5-1', '63 flat 0 0, 35 tall 4 0, 15 flat 0 2'],
    ['an overlap', 4, '3-3 3-1 3-2@3-3', '33 flat 0 0, 31 flat 4 0, 32 flat 4 0'],
    ['a wrong face', 'tile', '6-3', '62 flat 0 0'],
  ])('finds %s', (_, rule, moves, tiles) => {
    expect(broken(moves, tiles)).toContain(rule);
  });

  it('finds a short end that the rules keep closed', () => {
    expect(broken('3-3 3-2', '33 flat 0 0, 32 flat 4 0', 'spinner')).toEqual([2]);
  });

  it('finds an end that is shut in', () => {
    const moves = '6-5 5-4 4-3 3-2 2-1 1-0';
    const ring = '65 flat 0 0, 54 tall 4 0, 43 tall 4 4, 23 flat 0 6, 12 flat -4 6';
    expect(broken(moves, `${ring}, 01 tall -4 2`)).toEqual([]);
    const closed = '65 flat 0 0, 54 tall 4 0, 34 flat 2 4, 23 flat -2 4, 12 tall -4 2, 01 tall -4 -2, 06 flat -4 -4';
    expect(broken(`${moves} 0-6`, closed)).toEqual([5]);
  });

  it('finds three arms that bend the same way round', () => {
    const moves = '6-6 6-1 1-0 6-2@6-6 2-0 6-3@6-6 3-0';
    const twoArms = '66 flat 0 0, 61 flat 4 0, 10 tall 8 0, 62 tall 1 2, 02 flat -1 6, 36 flat -4 0';
    expect(broken(moves, `${twoArms}, 03 tall -6 -2`)).toEqual(['swastika']);
    expect(broken(moves, `${twoArms}, 30 tall -6 0`)).toEqual([]);
  });

  it('takes a bridge only with a line from end to tile', () => {
    const check = (from: number) => {
      const bridge = [from, 6].map((x) => ({ x, y: 1 }));
      return breaches(chainOf('6-3 3-5'), LINE, [laid('63 flat 0 0'), { ...laid('35 flat 6 0'), bridge }]);
    };
    expect(check(4)).toEqual([]);
    expect(check(5).map(({ rule }) => rule)).toContain('bridge');
  });
});
