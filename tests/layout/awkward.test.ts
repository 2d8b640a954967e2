import { describe, expect, it } from 'vitest';
import { range, type Chain } from '../../src/engine';
import { frame, layOut, type ChainRules } from '../../src/layout';
import { laidTile } from '../../src/layout/pieces';
import { spreadOut } from '../../src/layout/spread';
import {
  BRANCH,
  LINE,
  SPINNER,
  CANNOT_BE_LAID,
  chainOf,
  DOUBLES_EARLY,
  layoutsOf,
  ONE_ARM,
  ONE_BRANCH,
  SHAPES,
} from './chains';
import { breaches } from './checker';
import { needsBridge } from './needs-bridge';
import { laidRound, TABLES } from './rounds';

const BOXES = { upright: { width: 352, height: 410 }, wide: { width: 490, height: 240 } };

const AWKWARD: [string, ChainRules, Chain][] = [
  ['all seven doubles early', BRANCH, DOUBLES_EARLY],
  ['all seven doubles early', SPINNER, DOUBLES_EARLY],
  ['all seven doubles early', LINE, DOUBLES_EARLY],
  ['all 28 tiles in one arm', BRANCH, ONE_ARM],
  ['all 28 tiles in one arm', LINE, ONE_ARM],
  ['everything on one branch', BRANCH, ONE_BRANCH],
];

describe.each(SHAPES)('awkward chains, %s', (shape) => {
  it.each(AWKWARD)('lays %s (%j) by all five rules, legibly', (_, rules, chain) => {
    expect(chain).toHaveLength(28);
    for (const { tiles, bounds } of layoutsOf(chain, rules, shape)) {
      expect(breaches(chain.slice(0, tiles.length), rules, tiles)).toEqual([]);
      expect(tiles.filter((laid) => laid.bridge)).toEqual([]);
      expect(2 * frame(bounds, BOXES[shape], 44).unit).toBeGreaterThanOrEqual(18);
    }
  });

  it('gives up rule 5 first, then bridges, when a chain cannot be laid', () => {
    const positions = layoutsOf(CANNOT_BE_LAID, BRANCH, shape).map(({ tiles, bounds }) => ({
      rules: breaches(CANNOT_BE_LAID.slice(0, tiles.length), BRANCH, tiles).map(({ rule }) => rule),
      bridges: tiles.filter((laid) => laid.bridge).length,
      shortSide: 2 * frame(bounds, BOXES[shape], 44).unit,
    }));
    expect(positions.flatMap(({ rules }) => rules).filter((rule) => rule !== 5)).toEqual([]);
    const firstBridge = positions.findIndex(({ bridges }) => bridges > 0);
    expect(needsBridge(CANNOT_BE_LAID.slice(0, firstBridge))).toBe(false);
    expect(needsBridge(CANNOT_BE_LAID.slice(0, firstBridge + 1))).toBe(true);
    expect(positions[firstBridge - 1]!.rules).toContain(5);
    expect(positions.at(-1)!.bridges).toBeLessThanOrEqual(2);
    expect(positions.at(-1)!.shortSide).toBeGreaterThanOrEqual(18);
  });
});

describe('rule 5', () => {
  it('still holds when a move elsewhere leaves only the double to join an end', () => {
    const chain = chainOf(`
      6-6 6-1 6-2@6-6 2-4 6-3@6-6 4-6@4-2 1-5@6-1 3-5@6-3 5-5@5-1 5-6@5-3
      5-2@5-5 5-4@5-5/a 2-2@5-2 4-1@5-4 1-3 5-0@5-5 3-3@3-1 2-3@2-2 0-4@5-0 3-4@3-2`);
    const layout = layOut(chain, BRANCH, 'upright');
    expect(layout.rearranged).toBe(true);
    expect(breaches(chain, BRANCH, layout.tiles)).toEqual([]);
  });
});

describe('the last resort', () => {
  it('lays any chain with no clash and no swastika', () => {
    const played = range(20).map(
      (seed) => [...laidRound(TABLES['2 v 2']!, seed, 'upright', 'random')].at(-1)!.round.chain,
    );
    for (const chain of [CANNOT_BE_LAID, ONE_BRANCH, DOUBLES_EARLY, ...played]) {
      const tiles = spreadOut(layOut(chain, BRANCH, 'upright').pieces).map(laidTile);
      expect(breaches(chain, BRANCH, tiles).filter(({ rule }) => rule !== 5)).toEqual([]);
    }
  });
});
