import { describe, expect, it } from 'vitest';
import { boundsOf, frame } from '../../src/layout';

describe('the camera', () => {
  it('bounds rectangles', () => {
    const rects = [
      { x: -3, y: 1, width: 4, height: 2 },
      { x: 1, y: -1, width: 2, height: 4 },
    ];
    expect(boundsOf(rects)).toEqual({ x: -3, y: -1, width: 6, height: 4 });
  });

  it('fits the tighter direction, and centres the other', () => {
    const area = { x: -10, y: 4, width: 30, height: 10 };
    expect(frame(area, { width: 306, height: 400 }, 44)).toEqual({ unit: 10, x: 103, y: 110 });
  });

  it('draws no tile larger than asked, even on an empty table', () => {
    expect(frame(boundsOf([]), { width: 300, height: 400 }, 44)).toEqual({ unit: 22, x: 150, y: 200 });
  });

  it('stays finite in a box that has no size yet', () => {
    expect(frame({ x: 0, y: 0, width: 4, height: 2 }, { width: 0, height: 0 }, 44)).toEqual({ unit: 0, x: 0, y: 0 });
  });
});
