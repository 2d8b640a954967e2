import { describe, expect, it } from 'vitest';
import { analyse, chooseMove } from '../../src/bots';
import { applyMove, awardsOf, moveKey, seatView, type Level, type Options, type Round } from '../../src/engine';
import { position } from './support';

const TABLE = { doubles: 'line', draw: 'none', scoring: 'winner-takes', lead: 'rotate', target: 500 } as const;

const moveOf = (round: Round, level: Level) => moveKey(chooseMove(seatView(round), level, 1));

const playedOut = (round: Round): Round =>
  round.result ? round : playedOut(applyMove(round, chooseMove(seatView(round), 'expert', 1)));

interface Case {
  name: string;
  rule: Partial<Options>;
  hands: string[];
  moves?: string;
  without: string;
  with: string;
  /** What side 0 is awarded once the round is played out under the rule. */
  earns: string;
}

const CASES: Case[] = [
  {
    name: 'blocks on its own light hand, though the pair is the heavier one',
    rule: { block: 'lightest-hand' },
    hands: ['4-2 6-6 0-0', '5-5 4-3 1-1', '6-3 4-4 5-2', '6-2 3-3 5-1'],
    without: '6-6',
    with: '0-0',
    earns: 'pipsTaken',
  },
  {
    name: 'lets the 6-6 go, to end on a capicúa',
    rule: { capicua: 100 },
    hands: ['4-2 2-1 6-1 1-1', '4-3 6-3 6-6 5-5'],
    moves: '4-2 4-3 2-1 3-6',
    without: '6-1@6-3',
    with: '1-1@2-1',
    earns: 'capicua',
  },
  {
    name: 'keeps the 0-0 for last',
    rule: { chuchazo: 100 },
    hands: ['0-0 5-4 5-3', '2-2 4-0 6-3'],
    moves: '5-4 4-0',
    without: '0-0@4-0',
    with: '5-3@5-4',
    earns: 'chuchazo',
  },
  {
    name: 'leads a plain tile that the next seat cannot follow, which pays twice',
    rule: { openingPass: 25 },
    hands: ['4-3 4-0 4-4', '6-2 5-5 2-0', '0-0 1-1 5-0', '2-1 6-4 6-1'],
    without: '4-4',
    with: '4-3',
    earns: 'openingPass',
  },
  {
    name: 'makes everyone pass, its partner too',
    rule: { passAround: 25 },
    hands: ['6-6 2-2 2-0', '4-1 5-5 1-1', '4-0 4-3 3-3', '5-3 5-1 1-0'],
    without: '6-6',
    with: '2-2',
    earns: 'passAround',
  },
];

// The hands are open, so the best move is a fact and no estimate.
describe.each(CASES)('under $rule a bot $name', ({ rule, hands, moves, earns, ...best }) => {
  const seats = { players: hands.length, teams: hands.length === 4, handSize: hands[0]!.split(' ').length };
  const under = (options: Partial<Options>) =>
    position({ ...TABLE, ...seats, openHands: true, ...options }, hands, moves);

  it.each(['medium', 'hard', 'expert'] as const)('%s', (level) => {
    expect([moveOf(under({}), level), moveOf(under(rule), level)]).toEqual([best.without, best.with]);
  });

  it('and the engine pays it', () => {
    expect(awardsOf(playedOut(under(rule)))).toContainEqual(expect.objectContaining({ side: 0, kind: earns }));
  });
});

describe('when a round is one mark', () => {
  const hands = ['0-0 3-2 5-1 1-1', '6-5 5-5 6-0 1-0'];
  const forPoints = position({ ...TABLE, players: 2, handSize: 4 }, hands);
  const forMarks = position({ ...TABLE, players: 2, handSize: 4, scoring: 'rounds', target: 6 }, hands);

  it('expert takes the likelier win over the larger one', () => {
    expect([moveOf(forPoints, 'expert'), moveOf(forMarks, 'expert')]).toEqual(['0-0', '1-1']);
  });

  it('the analysis gives the chance to win the round', () => {
    const [best, ...others] = analyse(seatView(forMarks), 1);
    // A win is one mark up and a loss one down, and a tie is half of each.
    for (const { points, roundChance } of [best!, ...others]) expect(roundChance).toBeCloseTo((1 + points) / 2, 9);
    expect(best!.roundChanceGapError).toBe(0);
    expect(others.every((it) => it.roundChance < best!.roundChance && it.roundChanceGapError > 0)).toBe(true);
  });
});
