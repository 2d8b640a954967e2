import { describe, expect, it } from 'vitest';
import { range } from '../../src/engine';
import { frame, layOut } from '../../src/layout';
import { hasJoint, NO_JOINTS, symmetricDifference, union, withJoint, withoutJoint } from '../../src/layout/joint-set';
import { laidTile } from '../../src/layout/pieces';
import { inRows } from '../../src/layout/rows';
import { layoutsOf, SHAPES } from './chains';
import { breaches } from './checker';
import { longLine, TABLES } from './rounds';

const LINES = process.env.LONG ? 500 : 12;

/** On a wide table this line winds into a spiral and traps its end. */
const SPIRAL = 226;

/** What the page leaves a Cuban table on a small phone, with ten tiles in the hand. */
const BOXES = { upright: { width: 352, height: 361 }, wide: { width: 472, height: 220 } };
const SHORT_SIDES = { upright: 18, wide: 16 };

describe.each(SHAPES)('double-nine lines of 40 tiles, %s', (shape) => {
  it('keep all five rules with no bridge, legibly', { timeout: 600_000 }, () => {
    const rules = TABLES.Cuban!;
    let lateRearrangements = 0;
    for (const chain of [...range(LINES), SPIRAL].map(longLine)) {
      for (const { tiles, bounds, rearranged } of layoutsOf(chain, rules, shape)) {
        expect(breaches(chain.slice(0, tiles.length), rules, tiles)).toEqual([]);
        expect(tiles.filter((laid) => laid.bridge)).toEqual([]);
        expect(2 * frame(bounds, BOXES[shape], 44).unit).toBeGreaterThanOrEqual(SHORT_SIDES[shape]);
        if (rearranged && tiles.length > 32) lateRearrangements++;
      }
    }
    expect(lateRearrangements, 'the sample makes the search work past 32 tiles').toBeGreaterThan(0);
  });
});

it('rows, the last resort for a long line, keep all five rules', { timeout: 600_000 }, () => {
  const rules = TABLES.Cuban!;
  for (const chain of range(LINES).map(longLine)) {
    const rows = inRows(layOut(chain, rules, 'upright').pieces, 33);
    expect(breaches(chain, rules, rows.map(laidTile))).toEqual([]);
  }
});

it('a set of joints tells apart the joints of all 55 tiles', () => {
  const all = range(55);
  const setOf = (indexes: number[]) => indexes.reduce(withJoint, NO_JOINTS);
  const listOf = (joints: typeof NO_JOINTS) => all.filter((index) => hasJoint(joints, index));
  for (const index of all) {
    expect(listOf(setOf([index]))).toEqual([index]);
    expect(listOf(withoutJoint(setOf(all), index))).toEqual(all.toSpliced(index, 1));
  }
  const [a, b] = [setOf([0, 31, 32]), setOf([31, 32, 54])];
  expect(listOf(union(a, b))).toEqual([0, 31, 32, 54]);
  expect(listOf(symmetricDifference(a, b))).toEqual([0, 54]);
});
