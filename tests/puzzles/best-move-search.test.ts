import { expect, test } from 'vitest';
import { applyMove, legalMoves, presetRules, range, type Round } from '../../src/engine';
import { possibleDeals } from '../../src/puzzles/best-move/deals';
import { canKeep, openValue } from '../../src/puzzles/best-move/search';
import { firstRound, randomPositions } from '../support/games';
import { dealsThatFit, sureMark } from './best-move-solver';

/** Late positions of random Partners rounds, each with its deals after seat 0 has moved. */
const ENDGAMES = range(120).flatMap((seed) => {
  const position = randomPositions(firstRound(presetRules('partners'), seed), seed).find(
    ({ hands, turn, result }) => !result && turn === 0 && hands[0]!.length >= 3 && hands.flat().length <= 10,
  );
  const deals = position && possibleDeals(position, 60);
  return deals ? [{ position, move: legalMoves(position)[0]!, deals }] : [];
});

test('a plan may not choose by hidden tiles, and the plain solver agrees on where that matters', () => {
  const verdicts = ENDGAMES.map(({ position, move, deals }) => {
    const worlds = deals
      .map((deal) => applyMove(deal, move))
      .map((round) => ({ round, promised: openValue(round, 'hinders') }));
    // With the tiles in sight, each promise can be kept on its own.
    expect(worlds.every((world) => canKeep([world], () => true))).toBe(true);

    const plain = dealsThatFit(position).map((deal) => applyMove(deal, move));
    const promises = new Map(plain.map((round) => [round.deal, openValue(round, 'hinders')]));
    const surplus = ({ points, deal }: Round) => points[0]! - points[1]! - promises.get(deal)!;
    const isKept = canKeep(worlds, () => true);
    expect(isKept).toBe(sureMark(plain, surplus) >= 0);
    return isKept;
  });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

test('deals are not listed past the limit, or while the pile can be drawn', () => {
  const { position, deals } = ENDGAMES.find((endgame) => endgame.deals.length > 1)!;
  expect(possibleDeals(position, deals.length)).toHaveLength(deals.length);
  expect(possibleDeals(position, deals.length - 1)).toBeNull();
  expect(() => possibleDeals(firstRound(presetRules('draw'), 1), 10)).toThrow('The pile can still be drawn');
});
