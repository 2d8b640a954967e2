import { describe, expect, test } from 'vitest';
import {
  awardsFor,
  awardsOf,
  dealFor,
  DOUBLE_NINE,
  isAtRoundLimit,
  leadAfter,
  legalMoves,
  matchWinners,
  MAX_ROUNDS,
  newMatch,
  nextRound,
  presetRules,
  readRecordValue,
  rulesOf,
  toRecord,
  withRound,
  type Options,
  type Round,
} from '../../src/engine';
import { describeRefusal } from '../../src/i18n/en/refusals';
import { dealOf, play, randomMatch } from '../support/games';
import { recordOf } from '../support/records';

const LINE = { doubles: 'line', draw: 'none', scoring: 'winner-takes' } as const;

/** A round that seat 0 starts with any tile. */
function start(hands: string[], options: Partial<Options> = {}, before: Partial<Round> = {}): Round {
  const rules = rulesOf({ players: hands.length, ...LINE, lead: 'rotate', ...options });
  const round = nextRound(newMatch({ ...rules, lead: 'rotate' }), dealOf(hands));
  return { ...round, rules, ...before };
}

const awards = (round: Round) => awardsOf(round).map(({ kind, side, points }) => `${kind} ${points} to ${side}`);

describe('a block', () => {
  const HANDS = ['6-6 1-1', '4-4', '5-5 5-4', '5-3 1-0'];

  test('goes to the lighter pair, or to the pair of the lightest hand', () => {
    const bySide = play(start(HANDS, { teams: true }), '6-6');
    const byHand = play(start(HANDS, { teams: true, block: 'lightest-hand' }), '6-6');
    expect([bySide.result, bySide.points]).toEqual([
      { end: 'blocked', winners: [1], lightest: { pips: 17, seats: [1, 3], asTeam: true } },
      [0, 21],
    ]);
    expect([byHand.result, byHand.points]).toEqual([
      { end: 'blocked', winners: [0], lightest: { pips: 2, seats: [0], asTeam: false } },
      [17, 0],
    ]);
  });

  test('is no tie between partners, and a tie between opponents', () => {
    const winners = (hands: string[]) =>
      play(start(hands, { teams: true, block: 'lightest-hand' }), '6-6').result!.winners;
    expect(winners(['6-6 1-1', '4-4', '2-0', '5-3'])).toEqual([0]);
    expect(winners(['6-6 1-1', '2-0', '4-4', '5-3'])).toEqual([0, 1]);
  });
});

test('collect all: the winner takes its own side’s pips too', () => {
  const round = play(start(['6-6', '2-1', '4-4', '5-0'], { teams: true, collect: 'all' }), '6-6');
  expect(awardsOf(round)).toEqual([
    { kind: 'pipsTaken', side: 0, points: 16, counts: [8, 8], tiles: ['4-4', '2-1', '5-0'] },
  ]);
});

describe('entry', () => {
  const FIVES = { scoring: 'fives', entry: 10 } as const;
  const HANDS = ['5-0 5-5 6-6', '0-0 4-4'];

  test('a small count scores nothing until the side is in', () => {
    expect(awards(play(start(HANDS, FIVES), '5-0'))).toEqual(['belowEntry 0 to 0']);
    expect(awards(play(start(HANDS, FIVES, { scoresBefore: [10, 0] }), '5-0'))).toEqual(['count 5 to 0']);
  });

  test('a side that gets in is in for the rest of the round', () => {
    const round = play(start(['5-5 5-2 6-6', '5-3 4-4 6-2'], FIVES), '5-5 5-3 5-2');
    expect(awards(round)).toEqual(['count 10 to 0', 'count 5 to 0']);
  });

  test('the round’s sum is rounded before it is measured', () => {
    expect(play(start(['6-6', '4-3'], FIVES), '6-6').points).toEqual([0, 0]);
    expect(play(start(['6-6', '4-4'], FIVES), '6-6').points).toEqual([10, 0]);
  });
});

describe('rounds', () => {
  const won = (
    scoresBefore: number[],
    love: boolean,
    hands = ['6-6', ...['1-0', '2-0', '3-0'].slice(0, scoresBefore.length - 1)],
  ) => play(start(hands, { scoring: 'rounds', love }, { scoresBefore }), '6-6');

  test('a win is one mark, and a tied block none', () => {
    expect(won([0, 4], false).points).toEqual([1, 0]);
    expect(won([0, 0], false, ['6-6 2-0', '1-1']).points).toEqual([0, 0]);
  });

  test('love wipes every total when a win would leave nobody on nought', () => {
    expect(awards(won([0, 4], true))).toEqual(['wipe -4 to 1']);
    expect(won([0, 2, 0], true).points).toEqual([1, 0, 0]);
    expect(won([0, 2, 3], true).points).toEqual([0, -2, -3]);
  });

  test('the sixth mark against none is six love', () => {
    expect([awards(won([5, 0], true)), awards(won([5, 1, 0], true))]).toEqual([['sixLove 1 to 0'], ['round 1 to 0']]);
  });

  test('after a wipe the top tile leads, but only under round-winner', () => {
    const wiped = won([0, 4], true);
    expect(leadAfter({ ...wiped.rules, lead: 'round-winner' }, wiped)).toEqual({ opening: 'top-tile' });
    expect(leadAfter({ ...wiped.rules, lead: 'winner' }, wiped)).toEqual({ opening: 'any', starter: 0 });
  });
});

describe('bonuses', () => {
  test('capicúa: the last tile fits two different ends', () => {
    const capicua = (hands: string[], moves: string) => awards(play(start(hands, { capicua: 25 }), moves));
    expect(capicua(['5-3 5-2', '3-2 1-1'], '5-3 3-2 5-2')).toEqual(['capicua 25 to 0', 'pipsTaken 2 to 0']);
    expect(capicua(['5-3 5-4', '3-2 1-1'], '5-3 3-2 5-4')).toEqual(['pipsTaken 2 to 0']);
    expect(capicua(['5-5 5-2', '1-1'], '5-5 pass 5-2')).toEqual(['pipsTaken 2 to 0']);
  });

  test('chuchazo: the last tile is the 0-0', () => {
    expect(play(start(['0-0', '1-1'], { chuchazo: 100 }), '0-0').points).toEqual([102, 0]);
    expect(play(start(['0-0 1-0', '2-0 1-1'], { chuchazo: 100 }), '0-0').points).toEqual([0, 0]);
  });

  test('the opening pass pays once on a double and twice on a plain tile, and only as the second move', () => {
    const round = start(['6-6 6-5 6-1', '2-2 3-3', '6-4 4-0'], { openingPass: 25 });
    expect(awards(play(round, '6-6 pass'))).toEqual(['openingPass 25 to 0']);
    expect(awards(play(round, '6-5 pass'))).toEqual(['openingPass 50 to 0']);
    expect(awards(play(round, '6-6 pass 6-4 6-1 pass'))).toEqual(['openingPass 25 to 0']);
  });

  test('passing everyone pays each time, a partner’s pass included, and never ends the round', () => {
    const round = start(['6-6 6-5 6-4 0-0', '1-1', '2-2', '3-3'], { teams: true, passAround: 25, target: 10 });
    expect(awards(play(round, '6-6 pass pass'))).toEqual([]);
    const twice = play(round, '6-6 pass pass pass 6-5 pass pass pass');
    expect([twice.points, twice.result]).toEqual([[50, 0], null]);
  });

  test('one pass can pay two bonuses, and can be foreseen', () => {
    const round = play(start(['6-6 6-5', '1-1'], { openingPass: 25, passAround: 30 }), '6-6');
    expect(awardsFor(round, legalMoves(round)[0]!).map(({ points, seat }) => [points, seat])).toEqual([
      [25, 0],
      [30, 0],
    ]);
  });

  test('the first four rounds have prizes, and a tie loses its own', () => {
    const points = (index: number, hands = ['6-6', '0-0']) =>
      play(start(hands, { roundPrizes: true }, { index }), '6-6').points[0];
    expect([0, 1, 2, 3, 4].map((index) => points(index))).toEqual([100, 75, 50, 25, 0]);
    expect(points(0, ['6-6 2-0', '1-1'])).toBe(0);
  });
});

describe('who leads next', () => {
  const after = (hands: string[], lead: Options['lead']) => {
    const round = play(start(hands, { teams: true, lead }), '6-6');
    return leadAfter(round.rules, round);
  };

  test('round-winner: whoever went out, the lighter partner after a block, the lower seat between equals', () => {
    expect(after(['6-6', '1-0', '2-0', '3-0'], 'round-winner')).toEqual({ opening: 'any', starter: 0 });
    expect(after(['6-6 5-5', '2-1', '4-4', '1-0'], 'round-winner')).toEqual({ opening: 'any', starter: 3 });
    expect(after(['6-6 5-5', '2-1', '4-4', '3-0'], 'round-winner')).toEqual({ opening: 'any', starter: 1 });
    expect(after(['6-6 1-0', '2-1', '4-0', '1-1'], 'round-winner')).toEqual({ opening: 'top-tile' });
  });

  test('next: the top tile first, then round the table', () => {
    const { rounds } = randomMatch({ ...presetRules('venezuelan'), target: 200 }, 1);
    const first = rounds[0]!;
    expect(first.history[0]!.move).toEqual({ kind: 'lead', tile: '6-6' });
    expect(rounds.map(({ starter }) => starter)).toEqual(rounds.map((_, index) => (first.starter + index) % 4));
  });
});

describe('the double-nine set', () => {
  test('deals ten each of 55, and a seed’s deal never changes', () => {
    const { hands, pile } = dealFor('7', 0, presetRules('cuban'));
    expect([...hands.flat(), ...pile].sort()).toEqual(DOUBLE_NINE.tiles);
    expect([hands.map(({ length }) => length), pile.length]).toEqual([[10, 10, 10, 10], 15]);
    expect(hands[0]!.join()).toMatchInlineSnapshot(`"6-1,5-4,1-1,7-6,8-6,0-0,5-3,8-0,7-4,9-4"`);
  });

  test('is the only one whose records may name a 9', () => {
    const record = toRecord(randomMatch({ ...presetRules('cuban'), target: 1 }, 2));
    const refusal = readRecordValue({ ...record, rules: { players: 4, teams: true } });
    expect(readRecordValue(record).ok).toBe(true);
    expect(refusal.ok || describeRefusal(refusal.error)).toMatch(/is not a tile \(tiles run from 0-0 to 6-6\)/);
  });
});

test.each<[object, string]>([
  [{ set: 9, draw: 'none' }, '"set" 9 needs doubles "line", not "branch"'],
  [{ set: 9, doubles: 'line' }, '"set" 9 needs draw "none", not "until-playable"'],
  [{ ...LINE, set: 9, players: 5 }, '"set" 9 needs two, three or four players, not 5'],
  [
    { ...LINE, set: 9, handSize: 11 },
    '"handSize" must be a whole number from 3 to 10 with this value of "set", not 11',
  ],
  [{ set: '9' }, '"set" must be 6 or 9, not "9"'],
  [{ collect: 'all' }, 'Collect "all" needs scoring "winner-takes" or "fives", not "own-pips"'],
  [{ entry: 10, scoring: 'rounds' }, '"entry" 10 needs scoring "fives" or "own-pips", not "rounds"'],
  [{ love: true }, '"love" needs scoring "rounds", not "own-pips"'],
  [
    { scoring: 'rounds', target: 21 },
    '"target" must be a whole number from 1 to 20 with this value of "scoring", not 21',
  ],
  [{ scoring: 'rounds', love: true, target: 7 }, 'from 1 to 6 with this value of "love", not 7'],
  [{ scoring: 'winner-takes', capicua: 25 }, '"capicua" 25 needs doubles "line", not "branch"'],
  [{ chuchazo: 25 }, '"chuchazo" 25 needs scoring "winner-takes", not "own-pips"'],
  [{ scoring: 'winner-takes', openingPass: 25 }, '"openingPass" 25 needs draw "none", not "until-playable"'],
  [{ scoring: 'winner-takes', passAround: 201 }, '"passAround" must be a whole number from 0 to 200, not 201'],
  [{ roundPrizes: true }, '"roundPrizes" needs scoring "winner-takes", not "own-pips"'],
])('options that cannot go together are refused by name: %j', (rules, message) => {
  const read = readRecordValue(recordOf([], rules));
  expect(read.ok || describeRefusal(read.error)).toContain(message);
});

test('a match stops at the limit of rounds, with no winner', () => {
  const tied = play(start(['6-6 2-0', '1-1'], { scoring: 'rounds' }), '6-6');
  const matchOf = (length: number) => ({ rules: tied.rules, rounds: new Array<Round>(length).fill(tied) });
  const lastDealt = withRound(matchOf(MAX_ROUNDS - 1), nextRound(matchOf(MAX_ROUNDS - 1), tied.deal));
  expect([matchOf(MAX_ROUNDS - 1), lastDealt, matchOf(MAX_ROUNDS)].map(isAtRoundLimit)).toEqual([false, false, true]);
  expect(matchWinners(matchOf(MAX_ROUNDS))).toBeNull();
});
