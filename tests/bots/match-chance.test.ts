import { describe, expect, it } from 'vitest';
import { dealOwners, emptyBoard } from '../../src/bots/search/board';
import { FastRandom } from '../../src/bots/search/fast-random';
import { chanceByMarks, exponential, matchChanceAfter } from '../../src/bots/search/match-chance';
import { playOut } from '../../src/bots/search/playout';
import { tunedPolicy } from '../../src/bots/search/search';
import { presetRules, range, rulesOf, setOf, sum, tileIndex, type Rules } from '../../src/engine';

function chance(rules: Rules, scores: number[], round = 0): number {
  const board = emptyBoard(rules, round, scores);
  return matchChanceAfter(board, 0)(board);
}

it('a lead is worth more the nearer the match is to its end', () => {
  const rules = rulesOf({ players: 2 });
  expect(chance(rules, [0, 0])).toBe(0.5);
  expect(chance(rules, [0, 20])).toBeGreaterThan(0.5);
  expect(chance(rules, [70, 90])).toBeGreaterThan(chance(rules, [0, 20]));
});

it.each([0, -0.5, -2, -6])('the portable exponential is close to the true one at %d', (x) => {
  expect(exponential(x) / Math.exp(x)).toBeCloseTo(1, 1);
});

it.each(['dominican', 'puerto-rican', 'cuban'] as const)('in %s the leader wins as often as is forecast', (preset) => {
  const rules = presetRules(preset);
  const [random, policy, owners] = [new FastRandom('forecasts'), tunedPolicy(rules), dealOwners(rules)];
  const order = Uint8Array.from(setOf(rules).tiles, tileIndex);
  const misses = range(500).flatMap(() => {
    const chances: number[] = [];
    for (let scores = [0, 0]; Math.max(...scores) < rules.target;) {
      const board = emptyBoard(rules, chances.length, scores);
      random.shuffle(order);
      board.deal(order, owners);
      board.turn = random.below(rules.players);
      playOut(board, policy, order, owners.length);
      chances.push(matchChanceAfter(board, 0)(board));
      scores = scores.map((score, side) => score + board.points[side]!);
    }
    const result = chances.pop()!;
    return chances.map((forecast) => Math.sign(forecast - 0.5) * (forecast - result));
  });
  expect(Math.abs(sum(misses) / misses.length)).toBeLessThan(0.04);
});

describe('in a match of rounds', () => {
  /** Side 0's chance, by following every winner of every round. */
  function followed(rules: Rules, marks: number[]): number {
    if (rules.love && !marks.includes(0)) return 1 / marks.length;
    if (marks.includes(rules.target)) return Number(marks[0] === rules.target);
    return sum(marks.map((own, side) => followed(rules, marks.with(side, own + 1)))) / marks.length;
  }

  it.each([
    [6, [5, 0]],
    [6, [0, 3]],
    [4, [0, 3, 1]],
    [4, [2, 0, 0]],
    [3, [1, 2, 0, 0]],
  ])('the chance is exact, with love and without: to %d from %j', (target, marks) => {
    for (const love of [false, true]) {
      const rules = rulesOf({ players: marks.length, scoring: 'rounds', target, love });
      expect(chanceByMarks(rules, marks, 0)).toBeCloseTo(followed(rules, marks), 12);
    }
  });

  it('five love is worth only three chances in four, since one loss wipes it', () => {
    expect(chanceByMarks(rulesOf({ players: 2, scoring: 'rounds', target: 6, love: true }), [5, 0], 0)).toBe(0.75);
  });

  it('the chances add up at the largest table and target', () => {
    const rules = rulesOf({ players: 6, scoring: 'rounds', target: 20 });
    expect(sum(range(6).map((side) => chanceByMarks(rules, [0, 1, 2, 3, 0, 7], side)))).toBeCloseTo(1, 12);
  });
});

it('a round that is worth more gives a better chance, though the same side wins it', () => {
  const board = emptyBoard(rulesOf({ players: 2, scoring: 'rounds' }), 0, [0, 0]);
  const chanceAfter = matchChanceAfter(board, 0);
  const chances = [1, 3].map((marks) => chanceAfter(Object.assign(board, { winners: 1, points: [marks, 0] })));
  expect(chances).toEqual([1, 3].map((marks) => chanceByMarks(board.rules, [marks, 0], 0)));
});
