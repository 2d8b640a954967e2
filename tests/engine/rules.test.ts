import { describe, expect, test } from 'vitest';
import {
  dealRound,
  DOUBLE_SIX,
  endCounts,
  legalMoves,
  matchWinners,
  moveKey,
  newMatch,
  nextRound,
  openEnds,
  PRESET_NAMES,
  presetOf,
  presetRules,
  readRules,
  rulesOf,
  scoresOf,
  sideOf,
  sum,
  winnersAt,
  withRound,
  type Options,
  type Round,
} from '../../src/engine';
import { dealOf, play } from '../support/games';

/** A round with these hands. Unless the options say otherwise, seat 0 starts with any tile. */
function start(hands: string[], options: Partial<Options> = {}, pile = '') {
  return nextRound(newMatch(rulesOf({ players: hands.length, lead: 'rotate', ...options })), dealOf(hands, pile));
}

const legal = (round: Round) => legalMoves(round).map(moveKey).sort();
const ends = (round: Round) =>
  openEnds(round.chain, round.rules.doubles).map(({ tile, pip, free }) => `${pip} on ${tile} x${free}`);
const count = (round: Round) => sum(endCounts(round.ends));
const withPile = (round: Round, size: number): Round => ({ ...round, pile: round.pile.slice(0, size), pileSize: size });

describe('set and seats', () => {
  test('the set has 28 different tiles, 0-0 to 6-6', () => {
    const { tiles } = DOUBLE_SIX;
    expect([new Set(tiles).size, tiles[0], tiles[27]]).toEqual([28, '0-0', '6-6']);
  });

  test('hand sizes go by the table', () => {
    expect([2, 3, 4, 5, 6].map((players) => rulesOf({ players }).handSize)).toEqual([7, 6, 6, 4, 4]);
    expect(rulesOf({ players: 4, teams: true }).handSize).toBe(7);
  });

  test('a hand may have 3 tiles up to 28 ÷ players', () => {
    expect([2, 3, 9, 10].map((handSize) => readRules({ players: 3, handSize }).ok)).toEqual([false, true, true, false]);
  });

  test('partners sit opposite each other', () => {
    expect([0, 1, 2, 3].map((seat) => sideOf(rulesOf({ players: 4, teams: true }), seat))).toEqual([0, 1, 0, 1]);
  });

  test('play goes by rising seat number, and round to seat 0', () => {
    const round = play(start(['6-5 1-0', '5-4 1-1', '4-3 2-0']), '6-5 5-4 4-3');
    expect([...round.history.map(({ seat }) => seat), round.turn]).toEqual([0, 1, 2, 0]);
  });

  test('the presets', () => {
    const classic = {
      players: 2,
      teams: false,
      handSize: 7,
      doubles: 'branch',
      draw: 'until-playable',
      lead: 'highest-double',
      playAgain: false,
      scoring: 'own-pips',
      target: 100,
      openHands: false,
      set: 6,
      firstLead: 0,
      block: 'lightest-side',
      collect: 'others',
      entry: 0,
      love: false,
      capicua: 0,
      chuchazo: 0,
      openingPass: 0,
      passAround: 0,
      roundPrizes: false,
      top: 'highest',
      redeal: false,
      reserve: 0,
      loneBlank: 0,
      finishes: false,
      carry: false,
    };
    const draw = { ...classic, doubles: 'line', scoring: 'winner-takes', lead: 'winner' };
    const partners = { ...draw, players: 4, teams: true };
    const club = { ...partners, lead: 'round-winner' };
    expect(PRESET_NAMES.map((name) => presetRules(name))).toEqual([
      classic,
      { ...classic, players: 4, teams: true },
      { ...classic, openHands: true, target: 25 },
      { ...classic, openHands: true, handSize: 5, scoring: 'rounds', target: 3 },
      draw,
      { ...draw, draw: 'none' },
      partners,
      { ...classic, doubles: 'spinner', scoring: 'fives', lead: 'winner', target: 150 },
      { ...club, block: 'lightest-hand', collect: 'all', capicua: 25, openingPass: 25, passAround: 25, target: 200 },
      { ...club, collect: 'all', capicua: 100, chuchazo: 100, roundPrizes: true, target: 500 },
      { ...partners, lead: 'next' },
      { ...club, set: 9, handSize: 10, draw: 'none', block: 'lightest-hand' },
      { ...club, scoring: 'rounds', love: true, block: 'lightest-hand', target: 6 },
      { ...club, teams: false, scoring: 'rounds', target: 6 },
      {
        ...club,
        handSize: 6,
        draw: 'none',
        scoring: 'rounds',
        finishes: true,
        carry: true,
        redeal: true,
        block: 'lightest-hand',
        target: 6,
      },
      { ...club, scoring: 'own-pips', top: 'lowest', entry: 13, loneBlank: 25, redeal: true, target: 101 },
      { ...classic, doubles: 'line', draw: 'none', lead: 'rotate', scoring: 'fives-and-threes', target: 61 },
    ]);
    expect(PRESET_NAMES.map((name) => presetOf(presetRules(name, 3)))).toEqual(PRESET_NAMES);
    expect(presetOf(rulesOf({ players: 2, playAgain: true }))).toBeNull();
  });
});

describe('who starts', () => {
  const opening = (round: Round) => [round.starter, legal(round)];

  test('the highest double must lead, even before a heavier tile', () => {
    expect(opening(start(['6-5 0-0', '1-1 2-0'], { lead: 'highest-double' }))).toEqual([1, ['1-1']]);
  });

  test('with no double the heaviest tile leads, and between equals the higher half', () => {
    expect(opening(start(['6-1 2-0', '5-3 1-0'], { lead: 'highest-double' }))).toEqual([1, ['5-3']]);
    expect(opening(start(['5-4 2-0', '6-3 1-0'], { lead: 'highest-double' }))).toEqual([1, ['6-3']]);
  });

  test('free: the same player starts with any tile', () => {
    expect(opening(start(['6-5 0-0', '1-1 2-0'], { lead: 'free' }))).toEqual([1, ['1-1', '2-0']]);
  });

  test('winner: whoever went out starts with any tile, but the top tile after a block', () => {
    const next = (round: Round) =>
      opening(nextRound(withRound(newMatch(round.rules), round), dealOf(['2-1 3-0', '4-4 1-0'])));
    expect(next(play(start(['6-6', '1-0'], { lead: 'winner' }), '6-6'))).toEqual([0, ['2-1', '3-0']]);
    expect(next(play(start(['6-6 0-0', '2-1'], { lead: 'winner', draw: 'none' }), '6-6'))).toEqual([1, ['4-4']]);
  });

  test('rotate: seat i starts round i', () => {
    let match = newMatch(rulesOf({ players: 3, lead: 'rotate' }));
    for (const tile of ['1-0', '2-0', '3-0', '1-0']) {
      match = withRound(match, play(nextRound(match, dealOf(['1-0', '2-0', '3-0'])), tile));
    }
    expect(match.rounds.map(({ starter }) => starter)).toEqual([0, 1, 2, 0]);
  });
});

describe('the chain', () => {
  const HANDS = ['6-6 6-2 6-4 2-2 0-0', '6-1 6-3 2-1 1-1 5-0'];

  test('a plain first tile has two ends, and a join closes one and opens another', () => {
    expect(ends(play(start(HANDS), '6-2'))).toEqual(['6 on 6-2 x1', '2 on 6-2 x1']);
    expect(ends(play(start(HANDS), '6-2 2-1'))).toEqual(['6 on 6-2 x1', '1 on 2-1 x1']);
  });

  test('branch: a first double has four sides, and one that joins has three', () => {
    expect(ends(play(start(HANDS), '6-6'))).toEqual(['6 on 6-6 x4']);
    expect(ends(play(start(HANDS), '6-2 6-1 2-2'))).toEqual(['1 on 6-1 x1', '2 on 2-2 x3']);
    expect(ends(play(start(HANDS), '6-6 6-1 6-2 6-3 6-4'))).not.toContainEqual(expect.stringContaining('6-6'));
  });

  test('spinner: short ends open once both long sides are covered, on the first double alone', () => {
    const spinner = start(HANDS, { doubles: 'spinner' });
    expect(ends(play(spinner, '6-6 6-1'))).toEqual(['6 on 6-6 x1', '1 on 6-1 x1']);
    expect(ends(play(spinner, '6-6 6-1 6-2'))[0]).toBe('6 on 6-6 x2');
    expect(ends(play(spinner, '6-6 6-1 6-2 6-3 2-2 2-1@2-2'))).toEqual([
      '6 on 6-6 x1',
      '1 on 6-1 x1',
      '3 on 6-3 x1',
      '1 on 2-1 x1',
    ]);
    expect(ends(play(spinner, '6-2 6-1 2-2 2-1@2-2'))).toContain('2 on 2-2 x2');
  });

  test('line: two ends, whatever the doubles', () => {
    expect(ends(play(start(HANDS, { doubles: 'line' }), '6-6 6-1 6-2'))).toEqual(['1 on 6-1 x1', '2 on 6-2 x1']);
  });

  test('a tile is a move once for each table tile that it can join', () => {
    expect(legal(play(start(HANDS), '6-6 6-1 6-2'))).toEqual(['1-1@6-1', '1-2@6-1', '2-1@6-2', '6-3@6-6']);
  });
});

describe('a turn', () => {
  const HANDS = ['6-6 1-0', '2-1 3-2'];

  test('a player who can place a tile must', () => {
    expect(legal(play(start(['6-6 1-0', '6-1 3-2']), '6-6'))).toEqual(['6-1@6-6']);
  });

  test('until-playable: draws one tile a move until one fits, then places it', () => {
    const round = play(start(HANDS, {}, '4-4 6-5'), '6-6 draw');
    expect([round.turn, legal(round), round.hands[1]]).toEqual([1, ['draw'], ['2-1', '3-2', '4-4']]);
    expect(legal(play(round, 'draw'))).toEqual(['6-5@6-6']);
  });

  test('with the pile empty a player passes', () => {
    expect(legal(play(withPile(start(['6-6 6-0', '2-1 3-2']), 0), '6-6'))).toEqual(['pass']);
  });

  test('one: a single draw, then the tile or a pass', () => {
    expect(legal(play(start(HANDS, { draw: 'one' }, '6-5'), '6-6 draw'))).toEqual(['6-5@6-6']);
    const missed = play(start(HANDS, { draw: 'one' }, '4-4'), '6-6 draw');
    expect(legal(missed)).toEqual(['pass']);
    expect(legal(play(missed, 'pass'))).toEqual(['draw']);
  });

  test('none: passes although tiles are undealt', () => {
    expect(legal(play(start(['6-6 6-0', '2-1 3-2'], { draw: 'none' }), '6-6'))).toEqual(['pass']);
  });

  test('playAgain: a double keeps the turn only if a tile fits, with no draw or pass', () => {
    expect(play(start(['6-6 6-0', '2-1'], { playAgain: true }), '6-6').turn).toBe(0);
    const without = play(start(HANDS, { playAgain: true }), '6-6');
    expect([without.turn, without.history.length]).toEqual([1, 1]);
    expect(play(start(['6-6 6-0', '2-1']), '6-6').turn).toBe(1);
  });
});

describe('the end of a round, and its score', () => {
  const outcome = ({ result, points }: Round) => [result?.end, result?.winners, points];

  test('own-pips: those who did not win add their own pips', () => {
    expect(outcome(play(start(['6-6', '2-1 5-5', '0-0']), '6-6'))).toEqual(['out', [0], [0, 13, 0]]);
  });

  test('a winning team adds nothing for the partner’s tiles', () => {
    expect(outcome(play(start(['6-6', '2-1', '5-5', '4-0'], { teams: true }), '6-6'))).toEqual(['out', [0], [0, 7]]);
  });

  test('blocked at once, with no trailing passes: fewest pips win', () => {
    const round = play(start(['6-6 5-4', '2-1'], { draw: 'none' }), '6-6');
    expect([...outcome(round), legal(round)]).toEqual(['blocked', [1], [9, 0], []]);
  });

  test('not blocked while the pile can be drawn, and blocked by the last draw', () => {
    const round = play(withPile(start(['6-6 5-4', '2-1'], {}, '1-0'), 1), '6-6');
    expect(round.result).toBeNull();
    expect(outcome(play(round, 'draw'))).toEqual(['blocked', [1], [9, 0]]);
  });

  test('in a block a team’s hands count together', () => {
    const round = play(start(['6-6 0-0', '2-1', '5-4', '3-1'], { teams: true, draw: 'none' }), '6-6');
    expect(outcome(round)).toEqual(['blocked', [1], [9, 0]]);
  });

  test('sides that tie all win; with winner-takes nobody then scores', () => {
    const hands = ['6-6 3-0', '2-1', '5-5'];
    expect(outcome(play(start(hands, { draw: 'none' }), '6-6'))).toEqual(['blocked', [0, 1], [0, 0, 10]]);
    expect(outcome(play(start(hands, { draw: 'none', scoring: 'winner-takes' }), '6-6'))).toEqual([
      'blocked',
      [0, 1],
      [0, 0, 0],
    ]);
  });

  test('winner-takes: the pips of all other sides, and not the winner’s own', () => {
    const round = play(start(['6-6 1-0', '2-1', '5-5'], { draw: 'none', scoring: 'winner-takes' }), '6-6');
    expect(outcome(round)).toEqual(['blocked', [0], [13, 0, 0]]);
  });

  test('own-pips: the match ends at the target, the lowest total wins, and equals share', () => {
    const rules = rulesOf({ players: 3 });
    expect(
      [
        [99, 4, 50],
        [100, 4, 50],
        [120, 7, 7],
      ].map((scores) => winnersAt(rules, scores)),
    ).toEqual([null, [1], [1, 2]]);
    expect(winnersAt({ ...rules, scoring: 'winner-takes' }, [4, 100, 50])).toEqual([1]);
  });

  test('totals carry from round to round', () => {
    const first = play(start(['6-6', '5-4'], { target: 10 }), '6-6');
    const between = withRound(newMatch(first.rules), first);
    const match = withRound(between, play(dealRound(between, dealOf(['6-5', '1-0'])).rounds[1]!, '1-0'));
    expect([matchWinners(between), scoresOf(match), matchWinners(match)]).toEqual([null, [11, 9], [1]]);
  });

  describe('fives', () => {
    const FIVES = { doubles: 'spinner', scoring: 'fives' } as const;
    const round = start(['5-5 5-2 2-2 6-6', '5-0 5-3 2-1 4-4'], FIVES);

    test('a lone 5-5 is 10, and counts while a long side is free', () => {
      expect([count(play(round, '5-5')), play(round, '5-5').points]).toEqual([10, [10, 0]]);
      expect(play(round, '5-5 5-0').points).toEqual([10, 10]);
      expect(play(round, '5-5 5-3').points).toEqual([10, 0]);
    });

    test('a covered spinner and its unplayed short ends count nothing', () => {
      expect(count(play(round, '5-5 5-0 5-2'))).toBe(2);
      expect(play(round, '5-5 5-0 5-2 5-3').points).toEqual([10, 15]);
      expect(count(play(round, '5-5 5-0 5-2 5-3 2-2'))).toBe(0 + 3 + 4);
    });

    test('the winner’s sum is rounded once to the nearest five', () => {
      expect(play(start(['6-6', '2-0', '1-1'], FIVES), '6-6').points).toEqual([5, 0, 0]);
      expect(play(start(['6-6', '6-0', '1-0'], FIVES), '6-6').points).toEqual([5, 0, 0]);
    });

    test('a count that reaches the target ends the round before hands are counted', () => {
      expect(outcome(play(start(['5-5', '6-6'], { ...FIVES, target: 10 }), '5-5'))).toEqual(['target', [0], [10, 0]]);
      expect(outcome(play(start(['5-5', '6-6'], { ...FIVES, target: 15 }), '5-5'))).toEqual(['out', [0], [20, 0]]);
    });
  });
});
