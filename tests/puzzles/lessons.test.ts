import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gainOf, UNTAUGHT } from '../../scripts/lessons/gain';
import { analyse } from '../../src/bots';
import { deduce } from '../../src/bots/deductions';
import { IDEAS } from '../../src/coach/ideas';
import {
  applyMove,
  fits,
  hasPip,
  high,
  HUMAN,
  isDouble,
  legalMoves,
  moveKey,
  openPips,
  otherPip,
  pipsOf,
  seatView,
  sum,
  weight,
  type Pip,
  type Placement,
  type Round,
} from '../../src/engine';
import { en } from '../../src/i18n/en';
import { isLesson, LESSONS, POSITION_NUMBERS, type Lesson } from '../../src/puzzles/lessons/course';
import GAINS from '../../src/puzzles/lessons/gains.json';
import { lessonPosition } from '../../src/puzzles/lessons/positions';

const others = (round: Round) => [...round.hands.slice(1).flat(), ...round.pile];
const own = (round: Round) => round.hands[HUMAN]!;

const shows = (move: Placement) => (move.kind === 'join' ? otherPip(move.tile, move.pip) : high(move.tile));

const hasPassed = ({ events }: Round, seat: number, pip: Pip) =>
  events.some((event) => event.kind === 'passed' && event.seat === seat && event.lacks.includes(pip));

function reopens(after: Round, move: Placement, before: Round, seat: number) {
  const earlier = before.history.flatMap((turn) => (turn.seat === seat && 'tile' in turn.move ? [turn.move] : []));
  const pip = shows(move);
  const isShown = earlier.some((each) => shows(each) === pip && (each.kind === 'lead' || !isDouble(each.tile)));
  return Number(isShown && own(after).some((tile) => hasPip(tile, pip)));
}

/** Each idea once more, read off the real hands after the move. Higher follows it better. */
const FOLLOWS: Record<Lesson, (after: Round, move: Placement, before: Round) => number> = {
  heavy: (_, { tile }) => weight(tile),
  doubles: (_, { tile }) => Number(isDouble(tile)),
  variety: (after) => new Set(own(after).flatMap((tile) => tile.split('-'))).size,
  suit: (after, move) =>
    own(after).filter((tile) => move.kind === 'join' && hasPip(tile, otherPip(move.tile, move.pip))).length,
  starve: (after, _, before) =>
    Number(
      deduce(seatView(before))
        .possible[1]!.tiles()
        .every((tile) => !fits(tile, after.ends)),
    ),
  finish: (after) => Number(own(after).length <= 2 && own(after).some((tile) => fits(tile, after.ends))),
  square: (after) => Number(openPips(after.ends).length === 1 && own(after).some((tile) => fits(tile, after.ends))),
  control: (after) =>
    openPips(after.ends).filter(
      (pip) => own(after).some((tile) => hasPip(tile, pip)) && !others(after).some((tile) => hasPip(tile, pip)),
    ).length,
  block(after) {
    if (after.result?.end !== 'blocked') return 0;
    const share = pipsOf(others(after)) / others(after).length;
    const [, left, partner, right] = after.handSizes;
    return Math.sign((left! + right! - partner!) * share - pipsOf(own(after)));
  },
  repeat: (after, move, before) => reopens(after, move, before, HUMAN),
  feed: (after, move, before) => reopens(after, move, before, 2),
  pinch: (after, _, before) => Number(openPips(after.ends).every((pip) => hasPassed(before, 3, pip))),
  partner(after, move, before) {
    const pip = shows(move);
    return -Number(hasPassed(before, 2, pip) && ![...own(after), ...after.hands[2]!].some((tile) => hasPip(tile, pip)));
  },
  count: (after, _, before) => after.points[0]! - before.points[0]!,
};

describe.each(LESSONS)('%s', (lesson) => {
  test.each([0, ...POSITION_NUMBERS])('position %i has a right answer, which shows the idea', (number) => {
    const { round, choices } = lessonPosition(lesson, number);
    const [right, wrong] = [choices.filter(({ cost }) => cost === 0), choices.filter(({ cost }) => cost > 0)];
    expect(round.turn).toBe(HUMAN);
    expect(choices).toHaveLength(legalMoves(round).length);
    expect(new Set(right.map(({ move }) => move.tile)).size).toBe(1);

    const follows = ({ move }: { move: Placement }) => FOLLOWS[lesson](applyMove(round, move), move, round);
    expect(wrong.length).toBeGreaterThan(0);
    expect(Math.min(...right.map(follows))).toBeGreaterThan(Math.max(...wrong.map(follows)));
    // These lessons say their score aloud.
    if (['heavy', 'variety', 'suit', 'count'].includes(lesson)) {
      expect(choices.map(({ score }) => score)).toEqual(choices.map(follows));
    }

    // The seed is not one that chose the positions.
    const answer = right[0]!.move;
    for (const { move, cost } of wrong) {
      const [best, other] = analyse({ ...seatView(round), legal: [answer, move] }, 77, 1500);
      expect(moveKey(best!.move)).toBe(moveKey(answer));
      const gap = best!.points - other!.points;
      expect(gap).toBeGreaterThan(1);
      expect(Math.abs(gap - cost)).toBeLessThan(1 + 4 * other!.gapError);
    }
  });

  test('it is told in two sentences', () => {
    expect({ ...en.lessons.ideas, ...en.partner.lessons }[lesson].about.match(/\./g)).toHaveLength(2);
  });
});

test('the block lesson has blocks to make and blocks to turn down', () => {
  const blocks = POSITION_NUMBERS.map((number) => Number(Boolean(lessonPosition('block', number).choices[0]!.sides)));
  expect(sum(blocks)).toBe(2);
});

test('every idea that is taught was measured to gain, and the docs give each figure', () => {
  const rows = readFileSync('docs/lessons.md', 'utf8').split('\n');
  for (const idea of [...IDEAS, ...UNTAUGHT]) {
    const { points, margin } = GAINS[idea];
    if (isLesson(idea)) expect(points - margin, idea).toBeGreaterThan(0);
    expect(rows.find((row) => row.startsWith(`| \`${idea}\``))).toContain(
      `${en.f.signed(points, 1).replace('-', '−')} ± ${margin.toFixed(1)}`,
    );
  }
});

test.each(['starve', 'count'] as const)('the gain of %s shows again on a few other deals', (idea) => {
  const { low, high } = gainOf(idea, 150, 'test');
  expect(low).toBeGreaterThan(0);
  expect(low).toBeLessThan(GAINS[idea].points + 1);
  expect(high).toBeGreaterThan(GAINS[idea].points - 1);
});
