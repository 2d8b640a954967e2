import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { knowledgeOf, sampleDeals } from '../../src/bots';
import { BASELINES } from '../../src/bots/baselines';
import { heuristicMove } from '../../src/bots/heuristic';
import { levelMove } from '../../src/cli/level-move';
import {
  legalMoves,
  LEVELS,
  moveKey,
  pick,
  presetRules,
  seatView,
  seededRandom,
  shuffled,
  type Round,
  type Rules,
} from '../../src/engine';
import { anyRules } from '../support/arbitraries';
import { firstRound, randomPositions } from '../support/games';
import { keyOf, livePositions, position, sweep } from './support';

/** A position with a choice, where the round has one. */
function someChoice(rules: Rules, seed: number): Round {
  const choices = livePositions(rules, seed).filter((round) => legalMoves(round).length > 1);
  return choices.length > 0 ? pick(choices, seededRandom(seed)) : firstRound(rules, seed);
}

describe.each(LEVELS)('%s', (level) => {
  const runs = sweep(level === 'expert' || level === 'master' ? 16 : 60);

  it('moves legally under every option', () => {
    const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
      const round = someChoice(rules, seed);
      expect(legalMoves(round)).toContainEqual(levelMove(seatView(round), level, seed));
    });
    fc.assert(property, { seed: 4, numRuns: runs });
  });

  it('makes the same move however the hidden tiles are rearranged, and however its own are listed', () => {
    let rearranged = 0;
    const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
      const round = someChoice(rules, seed);
      const other = { ...round, ...sampleDeals(seatView(round), seed, 1)[0]! };
      if (keyOf(other) !== keyOf(round)) rearranged++;
      const view = seatView(other);
      const random = seededRandom(seed);
      const listed = { ...view, hand: shuffled(view.hand, random), legal: shuffled(view.legal, random) };
      expect(levelMove(listed, level, seed)).toEqual(levelMove(seatView(round), level, seed));
    });
    fc.assert(property, { seed: 5, numRuns: runs / 2 });
    expect(rearranged).toBeGreaterThan(runs / 10);
  });

  it('refuses to move out of turn', () => {
    const round = position({ players: 2, handSize: 3 }, ['6-6 2-1 3-1', '6-2 5-3 6-0'], '6-6');
    expect(() => levelMove(seatView(round, 0), level, 1)).toThrow('not on turn');
  });
});

it('knowledgeOf names the tiles that a seat may hold, of a double-nine set too', () => {
  const view = seatView(randomPositions(firstRound(presetRules('cuban'), 7), 7)[2]!, 0);
  const { mayHold, unseen } = knowledgeOf(view);
  expect(mayHold[0]!.toSorted()).toEqual(view.hand.toSorted());
  expect(mayHold[2]!.filter((tile) => tile.startsWith('9'))).not.toEqual([]);
  expect(unseen).toEqual(expect.arrayContaining([...mayHold[2]!]));
});

describe('the baselines', () => {
  it.each(Object.entries(BASELINES))('%s moves legally under every option', (_, move) => {
    const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
      const round = someChoice(rules, seed);
      expect(legalMoves(round)).toContainEqual(move(seatView(round), seed));
    });
    fc.assert(property, { seed: 6, numRuns: sweep(12) });
  });

  it('heaviest lays its heaviest tile', () => {
    const round = position({ players: 2, handSize: 3 }, ['6-6 2-1 3-1', '6-2 6-5 6-0'], '6-6');
    expect(moveKey(BASELINES.heaviest(seatView(round), 1))).toBe('6-5@6-6');
  });
});

describe('medium', () => {
  const moveIn = (round: Round) => moveKey(heuristicMove(seatView(round), 'medium', 1));
  const line = { handSize: 4, doubles: 'line', draw: 'none', lead: 'rotate' } as const;

  it('takes a count of five over a heavier tile', () => {
    const hands = ['5-5 2-1 3-1 4-4', '5-0 6-5 2-2 3-3'];
    expect(moveIn(position({ players: 2, ...line }, hands, '5-5'))).toBe('5-6@5-5');
    expect(moveIn(position({ players: 2, ...line, scoring: 'fives' }, hands, '5-5'))).toBe('5-0@5-5');
  });

  it('leaves open a number that the opponent has shown to lack, though another tile is heavier', () => {
    const hands = ['4-1 2-1 4-2 5-2 6-6', '3-0 6-5 6-0 5-5 3-3'];
    const round = position({ players: 2, ...line, handSize: 5 }, hands, '4-1 pass 1-2 pass');
    expect(['2-4@2-1', '4-2@4-1']).toContain(moveIn(round));
  });
});
