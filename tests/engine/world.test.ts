import { describe, expect, test } from 'vitest';
import {
  awardsOf,
  carriedAfter,
  dealFor,
  isDouble,
  legalMoves,
  newMatch,
  nextRound,
  presetRules,
  range,
  readRecordValue,
  readRules,
  rulesOf,
  seatView,
  shufflesFor,
  toRecord,
  voidingSeat,
  withRound,
  type Options,
  type Round,
} from '../../src/engine';
import { dealOf, play } from '../support/games';

const LINE = { doubles: 'line', draw: 'none' } as const;

function dealt(hands: string[], options: Partial<Options>, before?: Round) {
  const match = newMatch(rulesOf({ players: hands.length, handSize: hands[0]!.split(' ').length, ...options }));
  return nextRound(before ? withRound(match, before) : match, dealOf(hands));
}

const awarded = (round: Round) => awardsOf(round).map(({ kind, side, points }) => `${kind} ${side} ${points}`);

test.each([
  ['1-1 before the 2-2 and the 0-0', ['0-0 2-2 6-5', '1-1 6-6 5-4'], 1, '1-1'],
  ['6-6 before the 0-0', ['0-0 2-1 6-5', '3-1 6-6 5-4'], 1, '6-6'],
  ['0-0 before any plain tile', ['0-0 2-1 6-5', '1-0 6-4 5-4'], 0, '0-0'],
  ['3-0 before the 2-1', ['2-1 4-1 6-5', '3-0 6-4 5-4'], 1, '3-0'],
])('where the lowest tile leads, it is the %s', (_, hands, starter, tile) => {
  const round = dealt(hands, { top: 'lowest' });
  expect([round.starter, legalMoves(round)]).toEqual([starter, [{ kind: 'lead', tile }]]);
});

describe('redeal', () => {
  const rules = presetRules('kozel');

  test('changes the void deals and no other', () => {
    const changed = range(300).filter((round) => {
      const [plain, kept] = [dealFor('s', round, { ...rules, redeal: false }), dealFor('s', round, rules)];
      expect(Math.max(...kept.hands.map((hand) => hand.filter(isDouble).length))).toBeLessThan(5);
      expect(shufflesFor('s', round, rules)[0]).toEqual(plain);
      expect(voidingSeat(plain, rules) >= 0).toBe(JSON.stringify(plain) !== JSON.stringify(kept));
      return voidingSeat(plain, rules) >= 0;
    });
    expect(changed).not.toEqual([]);
  });

  test('a record that holds a void deal is refused, with its round and seat', () => {
    const round = dealt(['6-5 6-4 6-3 6-2 6-1', '0-0 1-1 2-2 3-3 4-4'], { redeal: true });
    const read = readRecordValue(toRecord(withRound(newMatch(round.rules), round)));
    expect(read).toEqual({ ok: false, error: { code: 'void-deal', seat: 1, round: 1 } });
  });

  test('needs hands of at most seven', () => {
    expect(readRules({ players: 2, handSize: 8, redeal: true })).toMatchObject({ error: { other: 'handSize' } });
  });
});

test('the reserve is never drawn, and a round blocks with it still in the pile', () => {
  const others = '5-5 5-4 5-3 5-2 5-1 5-0 4-4 4-3 4-2 4-1 4-0 3-3 3-2';
  const deal = {
    ...dealOf(['6-6 6-5 6-4 6-3 6-2 6-1 3-1 3-0 2-2 2-1 2-0 1-1 1-0', others]),
    pile: ['0-0', '6-0'] as const,
  };
  const round = play(nextRound(newMatch(rulesOf({ players: 2, handSize: 13, reserve: 1 })), deal), '6-6 draw');
  expect(legalMoves(round)).toEqual([{ kind: 'pass' }]);
});

test('the 0-0 alone counts what the house says, and beside another tile nothing', () => {
  const options = { ...LINE, loneBlank: 25 };
  expect(play(dealt(['6-6 5-1 3-2', '6-5 2-1 0-0'], options), '6-6 6-5 5-1 1-2 2-3').points).toEqual([0, 25]);
  expect(play(dealt(['6-6 5-1 3-1', '6-5 4-4 0-0'], options), '6-6 6-5 5-1 pass 1-3').points).toEqual([0, 8]);
});

test('under own pips a sum below the entry is forgotten, until the side is in', () => {
  const lose = (last: string, before?: Round) =>
    play(dealt(['6-6 5-1 3-2', `6-5 2-1 ${last}`], { ...LINE, entry: 8 }, before), '6-6 6-5 5-1 1-2 2-3');
  expect([lose('4-0'), lose('4-4'), lose('4-0', lose('4-4'))].map(awarded)).toEqual([
    ['belowEntry 1 0'],
    ['ownPips 1 8'],
    ['ownPips 1 4'],
  ]);
});

test('with fewest tiles a heavy short hand wins a block, and takes no less than nothing', () => {
  const options = { ...LINE, block: 'fewest-tiles', scoring: 'winner-takes', collect: 'difference' } as const;
  const round = play(dealt(['6-6 5-5 5-4', '1-0 2-0 2-1'], options), '6-6');
  expect([round.result!.winners, round.points]).toEqual([[0], [0, 0]]);
  expect(play(dealt(['6-6 1-0 2-0', '5-5 5-4 2-1'], options), '6-6').points).toEqual([19, 0]);
});

describe('finishes and the carry', () => {
  const options = { ...LINE, scoring: 'rounds', finishes: true, carry: true, lead: 'rotate' } as const;

  test.each([
    ['plainOut 0 1', ['6-5 4-3 3-1', '5-4 2-2 0-0'], '6-5 5-4 4-3 pass 3-1'],
    ['outOnDouble 0 2', ['6-5 4-3 3-3', '5-4 2-2 0-0'], '6-5 5-4 4-3 pass 3-3'],
    ['outOnBothEnds 0 3', ['6-5 4-3 6-3', '5-4 2-2 0-0'], '6-5 5-4 4-3 pass 6-3'],
    ['outCrosswise 0 4', ['6-5 6-4 6-6', '5-4 2-2 0-0'], '6-5 5-4 4-6@5-4 pass 6-6'],
    ['plainOut 0 1', ['6-5 6-4 6-1', '5-4 2-2 0-0'], '6-5 5-4 4-6@5-4 pass 6-1'],
  ])('%s: %s', (award, hands, moves) => {
    expect(awarded(play(dealt(hands, options), moves))).toEqual([award]);
  });

  test('each tied block puts a point aside, and the next winner takes them all', () => {
    const tie = (before?: Round) =>
      play(dealt(['6-6 5-0 1-1', '4-0 2-1 0-0'], { ...options, lead: 'free' }, before), '6-6');
    const second = tie(tie());
    const third = dealt(['6-6 1-0 2-0', '5-5 5-4 2-1'], { ...options, lead: 'free' }, second);
    const won = play(third, '6-6');
    expect([carriedAfter(second), seatView(third).carried, carriedAfter(won)]).toEqual([2, 2, 0]);
    expect(awarded(won)).toEqual(['round 0 1', 'carried 0 2']);
  });
});

describe('fives and threes', () => {
  const played = (target: number, moves: string) =>
    play(dealt(['6-6 3-1 5-0', '6-3 1-0 4-4'], { ...LINE, scoring: 'fives-and-threes', target }), moves);

  test('12 scores 4, 15 scores 8, and the last tile 1 more', () => {
    expect(awarded(played(61, '6-6 6-3 3-1 1-0 0-5'))).toEqual([
      'fivesAndThrees 0 4',
      'fivesAndThrees 1 8',
      'fivesAndThrees 1 4',
      'chip 0 1',
    ]);
  });

  test('a score that would pass the target is void, and one that reaches it wins at once', () => {
    expect([awarded(played(7, '6-6 6-3')).at(-1), played(7, '6-6 6-3').result]).toEqual(['pastTarget 1 0', null]);
    expect(played(8, '6-6 6-3').result).toEqual({ end: 'target', winners: [1] });
  });
});
