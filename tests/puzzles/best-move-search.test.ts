import { expect, test } from 'vitest';
import { isPlacement, legalMoves, presetRules, range } from '../../src/engine';
import { possibleDeals } from '../../src/puzzles/best-move/deals';
import { faultOf } from '../../src/puzzles/best-move/fault';
import { refute } from '../../src/puzzles/best-move/lines';
import { problemOf } from '../../src/puzzles/best-move/problem';
import { after, fallsShort, isSure, sureMargin } from '../../src/puzzles/best-move/search';
import { firstRound, randomPositions } from '../support/games';
import { dealsThatFit, scoreOf, sureMark } from './best-move-solver';

/** Late positions of random Partners rounds, with seat 0 on turn. */
const ENDGAMES = range(120).flatMap((seed) => {
  const position = randomPositions(firstRound(presetRules('partners'), seed), seed).find(
    ({ hands, turn, result }) => !result && turn === 0 && hands[0]!.length >= 3 && hands.flat().length <= 10,
  );
  const deals = position && possibleDeals(position, 60);
  return deals ? [{ position, move: legalMoves(position)[0]!, deals }] : [];
});

test('a plan may not choose by hidden tiles, and the plain solver agrees on what it makes sure of', () => {
  const costsOfNotSeeing = ENDGAMES.flatMap(({ position, move, deals }) => {
    const played = after(deals, move);
    const sure = sureMargin(played);
    expect(sure).toBe(sureMark(after(dealsThatFit(position), move), scoreOf));
    expect([isSure(played, sure), isSure(played, sure + 1)]).toEqual([true, false]);
    // Two deals are enough for a guess, and among many a third is usually worse than both.
    return played.slice(1, 8).map((deal) => {
      const pair = [played[0]!, deal];
      expect(sureMargin(pair)).toBe(sureMark(pair, scoreOf));
      return Math.min(...pair.map((one) => sureMargin([one]))) - sureMargin(pair);
    });
  });
  expect(Math.min(...costsOfNotSeeing)).toBe(0);
  expect(Math.max(...costsOfNotSeeing)).toBeGreaterThan(0);
});

test('a move that only leaves a guess or a choice to the partner is played out to a missed goal too', () => {
  const kinds = ENDGAMES.flatMap(({ position, move, deals }) => {
    if (!isPlacement(move)) return [];
    const problem = problemOf(position, { margin: sureMargin(after(deals, move)) + 1 });
    if (after(deals, move).some((deal) => fallsShort(deal, problem.goal.margin))) return [];
    const refutation = refute(problem, position, move);
    expect(scoreOf(refutation.line.at(-1)!)).toBeLessThan(problem.goal.margin);
    return [faultOf(problem, refutation).kind];
  });
  expect(new Set(kinds)).toEqual(new Set(['risks']));
});

test('deals are not listed past the limit, or while the pile can be drawn', () => {
  const { position, deals } = ENDGAMES.find((endgame) => endgame.deals.length > 1)!;
  expect(possibleDeals(position, deals.length)).toHaveLength(deals.length);
  expect(possibleDeals(position, deals.length - 1)).toBeNull();
  expect(() => possibleDeals(firstRound(presetRules('draw'), 1), 10)).toThrow('The pile can still be drawn');
});
