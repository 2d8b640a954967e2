import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyMove,
  awardsOf,
  dealFor,
  fromOtherSeat,
  hasPip,
  isDouble,
  legalMoves,
  pointsOf,
  presetOf,
  presetRules,
  publicRoundOf,
  range,
  readRecord,
  rewind,
  rulesOf,
  scoresOf,
  seatView,
  seededRandom,
  setOf,
  shuffled,
  sortTiles,
  toRecord,
  type Round,
} from '../../src/engine';
import { anyRules } from '../support/arbitraries';
import { firstRound, randomMatch, randomPositions } from '../support/games';

const RUNS = { seed: 28, numRuns: process.env.LONG ? 5000 : 200 };

const forPositions = (check: (positions: Round[]) => void) =>
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => check(randomPositions(firstRound(rules, seed), seed))),
    RUNS,
  );

test('the set’s tiles are always accounted for', () => {
  forPositions((positions) => {
    for (const { hands, pile, chain, rules } of positions) {
      expect([...hands.flat(), ...pile, ...chain.map(({ tile }) => tile)].sort().join()).toBe(
        setOf(rules).tiles.join(),
      );
    }
  });
});

test('joins match, and no half or double is used too often', () => {
  forPositions((positions) => {
    const { chain, rules } = positions.at(-1)!;
    const uses = new Map<string, number>();
    chain.forEach((link, index) => {
      expect(link.kind).toBe(index === 0 ? 'lead' : 'join');
      if (link.kind !== 'join') return;
      expect(chain.slice(0, index).map(({ tile }) => tile)).toContain(link.target);
      for (const tile of [link.tile, link.target]) {
        const used = (uses.get(`${tile} ${link.pip}`) ?? 0) + 1;
        uses.set(`${tile} ${link.pip}`, used);
        expect(hasPip(tile, link.pip)).toBe(true);
        expect(used).toBeLessThanOrEqual(isDouble(tile) ? (rules.doubles === 'line' ? 2 : 4) : 1);
      }
    });
  });
});

test('every round ends, and never on a pass', () => {
  forPositions((positions) => {
    const { history, result } = positions.at(-1)!;
    expect(history.length).toBeLessThan(28 * 7);
    expect(history.at(-1)!.move.kind).not.toBe('pass');
    expect(result!.winners.length).toBeGreaterThan(0);
  });
});

test('a rewound round is the round as it was', () => {
  forPositions((positions) => {
    const middle = positions.length >> 1;
    expect(rewind(positions.at(-1)!, middle)).toEqual(positions[middle]);
  });
});

test('a record replays to the same state', () => {
  const replays = fc.property(anyRules, fc.nat(), (rules, seed) => {
    const match = randomMatch(rules, seed);
    expect(readRecord(Buffer.from(JSON.stringify(toRecord(match))))).toEqual({
      ok: true,
      value: { match, details: {} },
    });
  });
  fc.assert(replays, RUNS);
});

test('from another seat, any round is led by the same hand in the same way', () => {
  const keepsLead = fc.property(anyRules, fc.nat(), (rules, seed) => {
    const round = randomMatch(rules, seed).rounds.at(-1)!;
    const swapped = fromOtherSeat(round, 1 + (seed % (rules.players - 1)));
    expect(legalMoves(swapped.rounds[0]!)).toEqual(legalMoves(rewind(round, 0)));
    expect(readRecord(Buffer.from(JSON.stringify(toRecord(swapped))))).toMatchObject({ value: { match: swapped } });
    expect(presetOf(swapped.rules)).toBe(presetOf(rules));
  });
  fc.assert(keepsLead, { ...RUNS, numRuns: RUNS.numRuns / 2 });
});

test('totals are the sum of the awards', () => {
  const addsUp = fc.property(anyRules, fc.nat(), (rules, seed) => {
    const match = randomMatch(rules, seed);
    const awards = match.rounds.flatMap(awardsOf);
    const scores = scoresOf(match);
    expect(scores.map((_, side) => pointsOf(awards.filter((award) => award.side === side)))).toEqual(scores);
  });
  fc.assert(addsUp, RUNS);
});

test('an onlooker follows the round to the same state and events, without the hands', () => {
  forPositions((positions) => {
    for (const round of [positions[positions.length >> 1]!, positions.at(-2)!].filter(({ result }) => !result)) {
      const { deal, hands, pile } = round;
      expect({ ...publicRoundOf(seatView(round)), deal, hands, pile }).toEqual(round);
    }
  });
});

test('a seat that is said to lack numbers holds none of them', () => {
  forPositions((positions) => {
    for (const event of positions.at(-1)!.events.filter((each) => 'lacks' in each)) {
      const hand = positions[event.move + (event.kind === 'lost-turn' ? 1 : 0)]!.hands[event.seat]!;
      expect(hand.filter((tile) => event.lacks.some((pip) => hasPip(tile, pip)))).toEqual([]);
    }
  });
});

test('a seat’s view is the same however the hidden tiles lie', () => {
  forPositions((positions) => {
    const round = positions[positions.length >> 1]!;
    const isHidden = (seat: number) => seat !== round.turn && !round.rules.openHands;
    const hidden = shuffled(
      [...round.hands.filter((_, seat) => isHidden(seat)).flat(), ...round.pile],
      seededRandom(1),
    );
    const hands = round.hands.map((hand, seat) => (isHidden(seat) ? hidden.splice(0, hand.length) : hand.toReversed()));
    expect(seatView({ ...round, hands, pile: hidden, deal: { hands, pile: hidden } })).toEqual(seatView(round));
  });
});

test('a seed’s deals never change, since links depend on them', () => {
  expect(dealFor('7', 0, rulesOf({ players: 2 })).hands.join(' / ')).toMatchInlineSnapshot(
    `"5-2,0-0,5-1,3-3,5-4,4-2,1-0 / 4-4,4-1,3-0,1-1,5-3,5-0,6-1"`,
  );
  expect(dealFor('7', 3, rulesOf({ players: 6 })).pile.join()).toMatchInlineSnapshot(`"3-3,5-4,5-0,6-0"`);
  expect(dealFor('7', 0, presetRules('all-fives'))).toEqual(dealFor('7', 0, presetRules('block')));
});

test('the shuffle puts every tile in every spot equally often', () => {
  const deals = 14_000;
  const seen = new Map<string, number>();
  for (const seed of range(deals)) {
    const { hands, pile } = dealFor(String(seed), 0, rulesOf({ players: 2 }));
    [...hands.flat(), ...pile].forEach((tile, spot) => seen.set(tile + spot, (seen.get(tile + spot) ?? 0) + 1));
  }
  const expected = deals / 28;
  const chiSquare = [...seen.values()].reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
  // A fair shuffle gives 756 with a standard deviation of 40.
  expect(seen.size).toBe(28 * 28);
  expect(Math.abs(chiSquare - 756)).toBeLessThan(4 * 40);
});

test('the move tree has as many leaves as it always had', () => {
  const leaves = (round: Round, depth: number): number =>
    depth === 0 || round.result
      ? 1
      : legalMoves(round).reduce((total, move) => total + leaves(applyMove(round, move), depth - 1), 0);
  const counts = (['classic', 'classic-2v2', 'block', 'all-fives'] as const).map((name) =>
    leaves(firstRound(presetRules(name), 7), 7),
  );
  expect(counts.join()).toMatchInlineSnapshot(`"373,305,160,355"`);
});

test('sorting puts the highest tile first', () => {
  expect(sortTiles(['1-0', '6-0', '5-5', '6-4'])).toEqual(['6-4', '6-0', '5-5', '1-0']);
});
