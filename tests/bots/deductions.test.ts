import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deduce } from '../../src/bots/deductions';
import { hasPip, range, seatView, tileIndex, type Round } from '../../src/engine';
import { anyRules } from '../support/arbitraries';
import { livePositions, position, sweep } from './support';

const known = (round: Round, seat = 0) => deduce(seatView(round, seat));

describe('what a seat knows', () => {
  const hands = ['6-6 5-1 4-2 3-3', '2-1 1-0 3-0 4-0'];

  it('learns from a pass', () => {
    const round = position({ players: 2, handSize: 4, draw: 'none' }, ['6-6 6-1 4-2 3-3', hands[1]!], '6-6 pass');
    expect(known(round).lacks[1]).toEqual([6]);
  });

  it('does not bind a drawn tile by the lack that caused the draw', () => {
    const round = position({ players: 2, handSize: 4 }, hands, '6-6 draw', '6-5');
    expect(known(round).lacks[1]).toEqual([]);
  });

  it('keeps a lack when the drawn tile is placed at once, and adds the next', () => {
    const round = position({ players: 2, handSize: 4 }, hands, '6-6 draw 6-5', '6-5');
    expect(known(round).lacks[1]).toEqual([6]);
    expect(known(round).handSizes).toEqual([3, 4]);
    expect(known(round).pileSize).toBe(19);
  });

  it('forgets an old lack once a later drawn tile stays in the hand', () => {
    const options = { players: 2, handSize: 4, doubles: 'line', draw: 'one' } as const;
    const deal = ['6-6 5-1 6-2 3-3', '4-3 3-0 4-0 4-4'];
    const before = position(options, deal, '6-6 draw 6-5 6-2', '6-5 6-4');
    const after = position(options, deal, '6-6 draw 6-5 6-2 draw pass', '6-5 6-4');
    expect(known(before).lacks[1]).toEqual([6]);
    expect(known(after).lacks[1]).toEqual([2, 5]);
  });

  it('learns from a double that did not keep the turn', () => {
    const round = position({ players: 2, handSize: 4, playAgain: true }, ['6-6 5-1 4-2 3-3', '6-1 1-0 3-0 4-0'], '6-6');
    expect(known(round, 1).lacks[0]).toEqual([6]);
  });

  it('knows that nobody was dealt a double above the one that had to lead', () => {
    const deal = ['4-4 5-1 4-2 3-3', hands[1]!];
    const possible = (lead: 'highest-double' | 'rotate') =>
      known(position({ players: 2, handSize: 4, lead }, deal, '4-4')).possible[1]!.tiles();
    expect(possible('rotate').filter((tile) => !possible('highest-double').includes(tile))).toEqual(['6-6', '5-5']);
  });

  it('is never wrong, for any seat at any time', () => {
    const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
      for (const round of livePositions(rules, seed)) {
        const knowledge = known(round, seed % rules.players);
        expect([knowledge.chain, knowledge.points, knowledge.pileSize, knowledge.handSizes]).toEqual([
          round.chain,
          round.points,
          round.pile.length,
          round.hands.map((hand) => hand.length),
        ]);
        const wrong = range(rules.players).filter(
          (seat) =>
            round.hands[seat]!.some((tile) => !knowledge.possible[seat]!.has(tileIndex(tile))) ||
            knowledge.lacks[seat]!.some((pip) => round.hands[seat]!.some((tile) => hasPip(tile, pip))),
        );
        expect(wrong).toEqual([]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: sweep(100) });
  });
});
