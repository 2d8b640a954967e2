import { expect, test } from 'vitest';
import { isFaceOnFarSide } from '../../src/ui/board/face-side';

const BOUNDS = { x: 0, y: 0, width: 20, height: 20 };

test('a face stands towards the middle of the chain, unless a tile lies there', () => {
  const [left, right] = [0, 18].map((x) => ({ x, y: 0, width: 2, height: 4 }));
  expect([left!, right!].map((tile) => isFaceOnFarSide(tile, [tile], BOUNDS))).toEqual([true, false]);
  for (const y of [0, 1, 2])
    expect(isFaceOnFarSide(left!, [left!, { x: 2, y, width: 4, height: 2 }], BOUNDS)).toBe(false);
});
