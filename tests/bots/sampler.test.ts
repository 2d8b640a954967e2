import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ImpossibleView, sampleDeals } from '../../src/bots';
import { deduce } from '../../src/bots/deductions';
import { FastRandom } from '../../src/bots/search/fast-random';
import { Worlds } from '../../src/bots/search/worlds';
import { range, rulesOf, seatView, sum, DOUBLE_SIX, type Options, type SeatView } from '../../src/engine';
import { tileAt } from '../../src/engine/tile-set';
import { anyRules } from '../support/arbitraries';
import { allRounds, keyOf, livePositions, position, replayed, sweep } from './support';

function frequencies(keys: readonly string[]): Map<string, number> {
  const shares = new Map<string, number>();
  for (const key of keys) shares.set(key, (shares.get(key) ?? 0) + 1 / keys.length);
  return shares;
}

const SAMPLES = 6000;

/** How many standard deviations Pearson's statistic lies above its mean. */
function misfit(exact: Map<string, number>, sampled: Map<string, number>): number {
  const squares = sum([...exact].map(([key, share]) => (SAMPLES * ((sampled.get(key) ?? 0) - share) ** 2) / share));
  return (squares - (exact.size - 1)) / Math.sqrt(2 * exact.size);
}

function expectExact(view: SeatView): Map<string, number> {
  const exact = frequencies(allRounds(view).map(keyOf));
  const sampled = frequencies(sampleDeals(view, 1, SAMPLES).map(keyOf));
  expect([...sampled.keys()].filter((key) => !exact.has(key))).toEqual([]);
  expect(misfit(exact, sampled)).toBeLessThan(4);
  return exact;
}

const count = (view: SeatView, kind: string) => view.history.filter(({ move }) => move.kind === kind).length;

function firstView(options: Options, suits: (view: SeatView) => boolean): SeatView {
  for (let seed = 0; ; seed++) {
    const found = livePositions(rulesOf(options), seed).find((round) => suits(seatView(round)));
    if (found) return seatView(found);
  }
}

describe('the sampler matches exact enumeration', () => {
  it('after passes at a table of four', () => {
    const late = (view: SeatView) => deduce(view).unseen.length === 8 && count(view, 'pass') === 2;
    expect(expectExact(firstView({ players: 4, teams: true, doubles: 'line' }, late)).size).toBeGreaterThan(5);
  });

  it('with tiles that stay out of play, and doubles that keep the turn', () => {
    const options = { players: 3, handSize: 8, draw: 'none', playAgain: true, doubles: 'spinner' } as const;
    expect(expectExact(firstView(options, (view) => deduce(view).unseen.length === 8)).size).toBeGreaterThan(5);
  });

  it('when a placed tile may have been dealt or drawn, which makes some hands likelier than others', () => {
    const options = { players: 2, handSize: 3, draw: 'one', doubles: 'line', lead: 'rotate' } as const;
    const round = position(options, ['6-6 6-5 5-5', '5-1 2-0 3-0'], '6-6 draw pass 6-5 5-1', '4-4');
    expectExact(seatView(round));

    const twice = position(options, ['6-6 6-5 1-1', '2-1 2-0 3-0'], '6-6 draw pass 6-5 draw 5-1', '4-4 5-1');
    expectExact(seatView(twice, 1));
  });

  it('when only a drawn tile can be a high double', () => {
    const round = position(
      { players: 2, handSize: 3, draw: 'one' },
      ['1-1 2-1 3-1', '4-2 5-3 6-0'],
      '1-1 draw pass 1-2 2-4',
      '5-5',
    );
    const shares = [...expectExact(seatView(round)).values()];
    expect(Math.max(...shares)).toBeGreaterThan(1.5 * Math.min(...shares));
  });

  it('when the starter holds the top tile but need not show it', () => {
    const round = position({ players: 2, handSize: 3, lead: 'free' }, ['5-5 2-1 3-1', '4-4 3-2 6-0'], '2-1');
    const hands = [...expectExact(seatView(round)).keys()];
    expect(hands.every((hand) => /6-6|5-5/.test(hand))).toBe(true);
  });
});

describe('a sampled deal', () => {
  it('replays in the engine to the very same view', () => {
    const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
      for (const round of livePositions(rules, seed).filter((_, index) => index % 3 === seed % 3)) {
        const view = seatView(round);
        const worlds = new Worlds(view, new FastRandom(seed));
        worlds.next();
        const tiles = [...worlds.order].map(tileAt);
        const hands = range(rules.players).map((seat) => tiles.slice(seat * rules.handSize).slice(0, rules.handSize));
        const twin = replayed(view, { hands, pile: tiles.slice(rules.players * rules.handSize) });
        expect(twin && [keyOf(twin), twin.pile]).toEqual([keyOf(worlds.present()), worlds.present().pile]);
      }
    });
    fc.assert(property, { seed: 2, numRuns: sweep(120) });
  });

  it('is found even when hardly any deal fits', () => {
    const round = position({ players: 3 }, [
      '6-3 5-4 5-3 6-2 6-1 5-2',
      '6-0 5-1 4-3 4-2 4-1 5-0',
      '4-0 3-2 3-1 3-0 2-1 2-0',
    ]);
    for (const { pile } of sampleDeals(seatView(round), 1, 20)) {
      expect(pile).toEqual(expect.arrayContaining(['6-6', '0-0', '6-5', '6-4']));
    }
  });

  it('has its pile in random order', () => {
    const view = seatView(
      position({ players: 2, handSize: 12, lead: 'rotate' }, [
        DOUBLE_SIX.tiles.slice(0, 12).join(' '),
        DOUBLE_SIX.tiles.slice(12, 24).join(' '),
      ]),
    );
    const even = frequencies(DOUBLE_SIX.tiles.slice(12));
    expect(misfit(even, frequencies(sampleDeals(view, 1, SAMPLES).map(({ pile }) => pile[0]!)))).toBeLessThan(4);
  });

  it('is refused for a view that cannot be true', () => {
    const view = seatView(position({ players: 2, handSize: 3 }, ['4-4 2-1 3-1', '4-2 5-3 6-0'], '4-4'));
    expect(() => sampleDeals({ ...view, hand: ['5-5', '4-2', '6-0'] }, 1, 1)).toThrow(ImpossibleView);
  });
});
