import { expect, test } from 'vitest';
import { presetRules } from '../../src/engine';
import { layOut } from '../../src/layout';
import { pictureLayout } from '../../src/ui/exercise/picture-layout';
import { firstRound, randomPositions } from '../support/games';

test('a short chain lies along its picture, where an upright screen would stand it on end', () => {
  const round = randomPositions(firstRound(presetRules('block'), 1), 1).find(({ chain }) => chain.length === 4)!;
  const upright = layOut(round.chain, round.rules, 'upright').bounds;
  expect(upright.height).toBeGreaterThan(upright.width);
  const { bounds } = pictureLayout(round);
  expect(bounds.width).toBeGreaterThan(bounds.height);
});
