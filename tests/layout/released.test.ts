import { expect, it } from 'vitest';
import { digest, isPlacement, legalMoves, range } from '../../src/engine';
import { emptyLayout, endSpots, extend, layOut, placesFor } from '../../src/layout';
import { firstRound, randomPositions } from '../support/games';
import { BRANCH, CANNOT_BE_LAID, DOUBLES_EARLY, ONE_ARM, ONE_BRANCH, SHAPES } from './chains';
import { TABLES } from './rounds';

const digestOf = (value: unknown) => Buffer.from(digest(JSON.stringify(value))).toString('hex', 0, 8);

// A saved match or a link holds no layout, so only this keeps its table as the player left it.
it('lays double-six chains as release 0060427 did', () => {
  const shown: unknown[] = [];
  for (const shape of SHAPES) {
    for (const chain of [CANNOT_BE_LAID, DOUBLES_EARLY, ONE_ARM, ONE_BRANCH])
      shown.push(layOut(chain, BRANCH, shape).tiles);
    for (const rules of Object.values(TABLES).filter(({ set }) => set !== 9)) {
      for (const seed of range(4)) {
        let layout = emptyLayout(rules, shape);
        for (const round of randomPositions(firstRound(rules, seed), seed)) {
          if (round.chain.length > layout.tiles.length) layout = extend(layout, round.chain.at(-1)!);
          const move = legalMoves(round).find(isPlacement);
          // Where the chain must make room, the release showed an outline that the tile did not keep to.
          const places = placesFor(layout, move ? [move] : [])
            .filter(({ moved }) => moved.length === 0)
            .map(({ x, y, move: { suffix } }) => [x, y, suffix]);
          shown.push(layout.tiles, endSpots(layout), places);
        }
      }
    }
  }
  expect(digestOf(shown)).toBe('7f360b3d62b3402b');
});
