import { describe, expect, test } from 'vitest';
import type { Verdict } from '../../src/coach/advice';
import { findingsOf } from '../../src/coach/findings';
import { forecast, headStart } from '../../src/coach/forecast';
import { addLedgers, choicesIn, costOf, ledgerOf, meanLedger, momentsOf, totalOf } from '../../src/coach/ledger';
import { advanceReview, surveyRound } from '../../src/coach/review';
import { resultOf } from '../../src/coach/unit';
import { applyMove, DRAW, HUMAN, legalMoves, presetRules, range, rulesOf, sum } from '../../src/engine';
import { firstRound, randomPositions } from '../support/games';
import { choiceViews, estimate, figuresOf, playedRound, reasonThatMatters, reviewRound, TABLES } from './figures';
import { LONG, VARIANTS } from './positions';

describe('a review', () => {
  test.each(LONG ? VARIANTS : [...VARIANTS.slice(2, 6), ...VARIANTS.slice(9, 10)])(
    'has parts that add up to the result: $players players, $scoring, $draw',
    (rules) => {
      const round = randomPositions(firstRound(rules, 'sum'), 1).at(-1)!;
      const review = reviewRound(round);
      const ledger = ledgerOf(round, review);
      expect(review.expected).toHaveLength(round.history.length + 1);
      expect(review.expected.at(-1)).toBe(resultOf(round, HUMAN));
      expect(totalOf(ledger)).toBe(resultOf(round, HUMAN));
      expect(totalOf(addLedgers([ledger, ledger]))).toBe(2 * resultOf(round, HUMAN));
      expect(choicesIn(review).filter(({ index }) => round.history[index]!.seat !== HUMAN)).toEqual([]);
      expect(ledger.mistakes + costOf(choicesIn(review))).toBe(0);
      expect(surveyRound(round)).toEqual(findingsOf(round, review));
      if (rules.draw === 'none') expect(ledger.draws).toBe(0);
      if (!rules.teams) expect(ledger.partner).toBe(0);
    },
  );

  test('counts a result as the points gained on the mean of the others', () => {
    const ended = (scoring: 'own-pips' | 'winner-takes', points: number[]) =>
      resultOf({ ...firstRound(rulesOf({ players: 3, scoring }), 0), points }, HUMAN);
    expect(ended('own-pips', [0, 7, 12])).toBe(9.5);
    expect(ended('winner-takes', [0, 19, 0])).toBe(-9.5);
  });

  test.each([
    ['jamaican', 50],
    ['cut-throat', 25],
  ] as const)('follows the chance to win the round in %s', (preset, even) => {
    const round = randomPositions(firstRound(presetRules(preset), 'marks'), 1).at(-1)!;
    const review = reviewRound(round);
    expect(review.expected.every((chance) => chance >= 0 && chance <= 100)).toBe(true);
    expect(review.expected[0]).toBeGreaterThan(2);
    expect(review.expected.at(-1)).toBe(round.result!.winners.includes(0) ? 100 : 0);
    expect(ledgerOf(round, review).even).toBe(even);
  });

  test('of a match in marks gives an average round, whose parts add up', () => {
    const nothing = addLedgers([]);
    const [won, lost] = [
      { ...nothing, even: 50, partner: 25, others: 25 },
      { ...nothing, even: 50, deal: -50 },
    ];
    const mean = meanLedger([won, lost, lost]);
    expect([mean.even, mean.partner, totalOf(mean)]).toEqual([50, 8.3, 33.3]);
  });

  test('opens on the worst mistakes and the best move, three at most', () => {
    const picked = (...made: [Verdict['grade'], number, string?][]) =>
      momentsOf(
        made.map(([grade, size, code = 'heavy'], index) => {
          const figures = grade === 'best' ? { cost: 0, margin: size } : { cost: size, margin: 0 };
          return { index, verdict: { grade, reason: { code }, ...figures } as Verdict };
        }),
      ).map(({ index }) => index);
    expect(picked(['inaccuracy', 3], ['best', 2], ['mistake', 9], ['best', 5], ['inaccuracy', 4])).toEqual([2, 4, 3]);
    expect(picked(['inaccuracy', 3], ['inaccuracy', 5], ['mistake', 1], ['inaccuracy', 2])).toEqual([2, 1, 0]);
    expect(picked(['good', 1], ['best', 0], ['best', 25, 'out'])).toEqual([]);
  });

  test('is refused for a round that is still being played', () => {
    expect(() => advanceReview(firstRound(presetRules('classic'), 0), null)).toThrow('Only a finished round');
  });

  test('credits a settled lead to whoever has it, and not to luck', () => {
    const dealt = firstRound(rulesOf({ players: 4, teams: true, doubles: 'line', lead: 'rotate' }), 0);
    expect(headStart(dealt, 0)).toBeGreaterThan(1);
    expect(headStart(dealt, 1)).toBe(-headStart(dealt, 0));
    expect(headStart(firstRound(presetRules('classic'), 0), 0)).toBe(0);
  });

  test('expects of a draw what the tiles of the pile give on average', () => {
    const before = range(20)
      .flatMap((seed) => randomPositions(firstRound(presetRules('draw'), seed), seed))
      .find((round) => legalMoves(round)[0] === DRAW && round.pile.length <= 10)!;
    const drawn = before.pile.map((top) => {
      const pile = [top, ...before.pile.filter((tile) => tile !== top)];
      const deal = { ...before.deal, pile: [...before.deal.pile.slice(0, -pile.length), ...pile] };
      return forecast(applyMove({ ...before, deal, pile }, DRAW), HUMAN);
    });
    expect(new Set(drawn).size).toBeGreaterThan(1);
    expect(Math.abs(sum(drawn) / drawn.length - forecast(before, HUMAN))).toBeLessThan(2);
  });
});

describe('over seeded games', () => {
  test('under a tenth of the hints that matter can only say "does best"', { timeout: 900_000 }, () => {
    const reasons = Object.entries(TABLES)
      .filter(([, { set }]) => LONG || set === 6)
      .flatMap(([table, rules]) =>
        range(LONG ? 15 : 1).map((index) => playedRound(rules, `${table} ${index}`, 'medium')),
      )
      .flatMap(choiceViews)
      .flatMap((view) => reasonThatMatters(view) ?? []);
    expect(reasons.length).toBeGreaterThan(25);
    expect(reasons.filter((code) => code === 'search').length).toBeLessThan(reasons.length / 10);
  });

  test('expert is charged under a fifth of what random is, and luck averages zero', { timeout: 900_000 }, () => {
    const [expert, random] = (['expert', 'random'] as const).map((player) =>
      Object.values(TABLES)
        .slice(0, 4)
        .flatMap((rules, table) =>
          range(LONG ? 20 : 2).map((index) => figuresOf(playedRound(rules, `${index} ${table} ${player}`, player))),
        ),
    ) as [ReturnType<typeof figuresOf>[], ReturnType<typeof figuresOf>[]];
    const charge = (rounds: typeof expert) => sum(rounds.map(({ cost }) => cost));
    expect(charge(expert)).toBeLessThan(charge(random) / 5);

    // The 99% interval, since every change to the search plays these games anew.
    const { mean, margin } = estimate(
      [...expert, ...random].map(({ luck }) => luck),
      2.58,
    );
    expect(Math.abs(mean)).toBeLessThan(margin);
  });
});
