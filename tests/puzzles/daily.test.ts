import { expect, test } from 'vitest';
import { digest, HUMAN, range, sideEdge } from '../../src/engine';
import { dateOf, readDay, runOfDays } from '../../src/progress/days';
import { dealOfDay, dealtMatch } from '../../src/puzzles/daily';
import deals from '../../src/puzzles/daily/deals.json' with { type: 'json' };
import { playedBy } from '../../src/puzzles/daily/played-by';

const DAY = readDay('2026-12-25')!;

test('a date keeps its deal', () => {
  const seeds = range(deals.length).map((day) => dealOfDay(day).seed);
  expect(new Set(seeds).size).toBe(1000);
  expect([...digest(seeds.join()).slice(0, 6)]).toEqual([114, 114, 17, 59, 222, 87]);
  expect(dealtMatch(dealOfDay(DAY).seed).rounds[0]!.hands[HUMAN]!.join(' ')).toBe('4-3 5-4 6-3 2-0 6-1 5-1 4-0');
});

test('the results that stand beside the player’s are what those opponents make of the deal', () => {
  for (const day of range(process.env.LONG ? deals.length : 6).map((after) => DAY + after)) {
    const { seed, rivals } = dealOfDay(day);
    // JSON has no negative zero.
    for (const { level, edge } of rivals) expect(sideEdge(playedBy(level, seed), HUMAN) + 0).toBe(edge);
  }
});

test.each([
  ['2026-12-25', '2026-12-25'],
  ['2026-12-25.', '2026-12-25'],
  ['2028-02-29)', '2028-02-29'],
  ['2026-02-30', null],
  ['2026-12-251', null],
  ['25-12-2026', null],
  ['1969-12-31', null],
  ['', null],
])('the address %j is the date %s', (text, date) => {
  const day = readDay(text);
  expect(day === null ? null : dateOf(day)).toBe(date);
});

test('a run of days counts deals, trails and puzzles, and a today that is still open does not end it', () => {
  const over = { begunAt: 0, moves: '', edge: -3 };
  const days = {
    deals: { '2026-12-24': over, '2026-12-22': over, '2026-12-21': { begunAt: 0, moves: '6-6' }, '2026-12-20': over },
    puzzles: ['2026-12-23'],
  };
  expect([DAY - 1, DAY, DAY + 1].map((today) => runOfDays(days, { solved: [] }, today))).toEqual([3, 3, 0]);
  expect(runOfDays(days, { solved: ['12', 'day/2026-12-21'] }, DAY)).toBe(5);
});
