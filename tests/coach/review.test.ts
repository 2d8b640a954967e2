import { describe, expect, test } from 'vitest';
import { forecast, headStart } from '../../src/coach/forecast';
import { addLedgers, choicesIn, ledgerOf, totalOf } from '../../src/coach/ledger';
import { edgeOf } from '../../src/coach/points';
import { advanceReview } from '../../src/coach/review';
import { applyMove, DRAW, HUMAN, legalMoves, presetRules, range, rulesOf, sum } from '../../src/engine';
import { firstRound, randomPositions } from '../support/games';
import { estimate, figuresOf, playedRound, reviewRound, TABLES } from './figures';
import { LONG, VARIANTS } from './positions';

describe('a review', () => {
  test.each(LONG ? VARIANTS : VARIANTS.slice(2, 6))(
    'has parts that add up to the result: $players players, $scoring, $draw',
    (rules) => {
      const round = randomPositions(firstRound(rules, 'sum'), 1).at(-1)!;
      const review = reviewRound(round);
      const ledger = ledgerOf(round, review);
      expect(review.expected).toHaveLength(round.history.length + 1);
      expect(review.expected.at(-1)).toBe(edgeOf(round, HUMAN));
      expect(totalOf(ledger)).toBe(edgeOf(round, HUMAN));
      expect(totalOf(addLedgers([ledger, ledger]))).toBe(2 * edgeOf(round, HUMAN));
      expect(choicesIn(review).filter(({ index }) => round.history[index]!.seat !== HUMAN)).toEqual([]);
      if (rules.draw === 'none') expect(ledger.draws).toBe(0);
      if (!rules.teams) expect(ledger.partner).toBe(0);
    },
  );

  test('counts a result as the points gained on the mean of the others', () => {
    const ended = (scoring: 'own-pips' | 'winner-takes', points: number[]) =>
      edgeOf({ ...firstRound(rulesOf({ players: 3, scoring }), 0), points }, HUMAN);
    expect(ended('own-pips', [0, 7, 12])).toBe(9.5);
    expect(ended('winner-takes', [0, 19, 0])).toBe(-9.5);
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
  test('expert is charged under a fifth of what random is, and luck averages zero', { timeout: 900_000 }, () => {
    const [expert, random] = (['expert', 'random'] as const).map((player) =>
      Object.values(TABLES).flatMap((rules, table) =>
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
