import { expect, test, vi } from 'vitest';
import { COACH_VERSION } from '../../src/coach/findings';
import { gaugeRound } from '../../src/coach/gauge';
import { estimateLevel, RUNG_SHARES, shareOf } from '../../src/coach/level';
import { ok, presetRules, range, rungOf, type Match, type Round } from '../../src/engine';
import { statisticsOf } from '../../src/progress/statistics';
import { createIdleReviews } from '../../src/state/idle-reviews';
import type { SavedMatch } from '../../src/storage/entry';
import type { RoundReview } from '../../src/storage/reviews';
import { summarise } from '../../src/storage/summary';
import { randomMatch } from '../support/games';
import { playedRound } from './figures';

/** Rounds that lose this share on average, by turns more and less. */
const losing = (share: number, rounds: number) =>
  range(rounds).map((index) => ({ choices: 5, stake: 10, loss: 10 * share + (index % 2 ? 3 : -3) }));

const SHARES = RUNG_SHARES.classic!;
const levelOf = (rounds: Parameters<typeof estimateLevel>[0]) => estimateLevel(rounds, SHARES);

test('the level is the nearest rung, in a range that narrows, and there is none from few choices', () => {
  const share = SHARES[4]!;
  expect(levelOf(losing(share, 28))).toBeNull();
  expect(levelOf(losing(share, 30))).toEqual({ level: 'rung-5', weakest: 'rung-4', strongest: 'rung-6' });
  expect(levelOf(losing(share, 400))).toEqual({ level: 'rung-5', weakest: 'rung-5', strongest: 'rung-5' });
  expect([3, -1].map((far) => levelOf(losing(far, 30))?.level)).toEqual(['easy', 'expert']);
});

test('the calibration still fits the rungs at both ends of the ladder', () => {
  for (const level of ['easy', 'hard'] as const) {
    const rounds = range(25).map((index) => gaugeRound(playedRound(presetRules('classic'), `gauge ${index}`, level)));
    expect(Math.abs(shareOf(rounds) - SHARES[rungOf(level) - 1]!)).toBeLessThan(0.25);
  }
});

const saved = (id: string, match: Match, assisted = false) =>
  ({
    id,
    updatedAt: id.length,
    match,
    details: { seed: id, names: [], levels: [], assisted },
  }) as unknown as SavedMatch;

const CLASSIC = saved('a', randomMatch({ ...presetRules('classic'), target: 40 }, 1));
const ASSISTED = saved('bb', randomMatch({ ...presetRules('classic'), target: 40 }, 2), true);
const PARTNERS = saved('ccc', randomMatch({ ...presetRules('partners'), target: 40 }, 3));
const MATCHES = [CLASSIC, ASSISTED, PARTNERS];
const SUMMARIES = MATCHES.map((match) => summarise(match)!);

test('the level counts only this coach, and only two-player Classic without help', () => {
  const choicesBy = (id: string, coach: number | undefined) => {
    const rounds = [{ round: 0, choices: 9, cost: 1, coach, gauge: { choices: 200, loss: 5, stake: 10 } }];
    return statisticsOf(SUMMARIES, [{ id, rounds }]).strength.choices;
  };
  expect(MATCHES.map(({ id }) => choicesBy(id, COACH_VERSION))).toEqual([200, 0, 0]);
  expect([undefined, COACH_VERSION - 1].map((coach) => choicesBy(CLASSIC.id, coach))).toEqual([0, 0]);
});

test('idle reviews stop for a match, go on from there, and replace those of an earlier coach', async () => {
  const stored = new Map<string, RoundReview[]>([[CLASSIC.id, [{ round: 0, choices: 1, cost: 99 }]]]);
  const stores = {
    library: {
      finishedMatches: async () => SUMMARIES,
      allReviews: async () => [...stored].map(([id, rounds]) => ({ id, rounds })),
      fetchMatch: async (id: string) => ok(MATCHES.find((match) => match.id === id)),
    },
    saver: {
      saveReview: async (id: string, review: RoundReview) =>
        stored.set(id, [...(stored.get(id) ?? []).filter(({ round }) => round !== review.round), review]),
    },
    changes: { announce: vi.fn() },
  };
  const survey = vi.fn(async ({ index }: Round, isGauged: boolean) => ({
    ...{ round: index, choices: 1, cost: 1, coach: COACH_VERSION },
    ...(isGauged && { gauge: { choices: 1, loss: 1, stake: 2 } }),
  }));
  let allowed = 1;
  const review = createIdleReviews(stores as never, survey, () => survey.mock.calls.length < allowed);

  await review();
  expect([survey.mock.calls.length, stored.get(PARTNERS.id)?.length]).toEqual([1, 1]);
  allowed = Infinity;
  await Promise.all([review(), review()]);
  await review();
  expect(survey).toHaveBeenCalledTimes(MATCHES.flatMap(({ match }) => match.rounds).length);
  expect(stored.get(CLASSIC.id)!.every(({ gauge, cost }) => gauge && cost === 1)).toBe(true);
  expect(stored.get(ASSISTED.id)!.some(({ gauge }) => gauge)).toBe(false);
});
