import { describe, expect, test } from 'vitest';
import { explain, hintFor, judge } from '../../src/coach/advice';
import { advanceReview } from '../../src/coach/review';
import {
  applyMove,
  HUMAN,
  newMatch,
  nextRound,
  presetRules,
  rewind,
  rulesOf,
  seatView,
  type Deal,
  type Round,
  type Tile,
} from '../../src/engine';
import { dealOf, play, randomPositions } from '../support/games';
import { OPENING, shortMatch } from './examples';
import { LONG, placements, rearranged, turnsOf } from './positions';

const choices = turnsOf(LONG ? 12 : 2)
  .filter((round) => round.turn === HUMAN && new Set(placements(round).map(({ tile }) => tile)).size > 1)
  .filter((_, index) => index % 5 === 0);

/** The whole round again from a deal in which only tiles still hidden have changed places. Null if it goes otherwise. */
function redealt(round: Round, other: Round): Round | null {
  const [was, is] = [round, other].map(({ hands, pile }) => [...hands.slice(1).flat(), ...pile]) as [Tile[], Tile[]];
  const swap = (tile: Tile) => is[was.indexOf(tile)] ?? tile;
  const deal: Deal = { hands: round.deal.hands.map((hand) => hand.map(swap)), pile: round.deal.pile.map(swap) };
  const again = rewind({ ...round, deal }, round.history.length);
  return again.result || again.history.length !== round.history.length ? null : again;
}

/** The verdict that the review of a whole round gives to the next move. */
function reviewed(before: Round) {
  const round = randomPositions(applyMove(before, placements(before).at(-1)!), 0).at(-1)!;
  const verdicts = before.history.map(() => null);
  return advanceReview(round, { headStart: 0, expected: [0, ...verdicts.map(() => 0)], verdicts }).verdicts.at(-1);
}

describe('the coach', () => {
  test('gives the same hint, verdict and "why" however the hidden tiles lie', { timeout: 300_000 }, () => {
    let compared = 0;
    for (const round of choices) {
      const other = redealt(round, rearranged(round, 1)[0]!);
      if (!other || String([other.hands, other.pile]) === String([round.hands, round.pile])) continue;
      const verdict = reviewed(round);
      expect(verdict).not.toBeNull();
      expect(reviewed(other)).toEqual(verdict);
      expect(hintFor(seatView(other))).toEqual(hintFor(seatView(round)));
      const [move] = placements(round);
      expect(explain(seatView(other), move!)).toEqual(explain(seatView(round), move!));
      compared++;
    }
    expect(compared).toBeGreaterThan(4);
  });

  test('calls the move of its own hint the best, at no cost', () => {
    for (const view of choices.slice(0, 4).map((round) => seatView(round))) {
      expect(judge(view, hintFor(view).move)).toMatchObject({ grade: 'best', cost: 0, better: null });
    }
  });

  const open = rulesOf({ players: 2, handSize: 3, doubles: 'line', draw: 'none', openHands: true });
  const start = (hands: string[]) => nextRound(newMatch(open), dealOf(hands));

  test('charges a mistake exactly where the end can be worked out', () => {
    const round = shortMatch(OPENING).rounds[0]!;
    const [right, wrong] = ['6-4', '5-4'].map((tile) => placements(round).find((move) => move.tile === tile)!);
    expect(judge(seatView(round), wrong!)).toMatchObject({
      grade: 'mistake',
      cost: 8,
      better: right,
      reason: { code: 'shutsOut', seat: 1, open: [4, 5] },
    });
  });

  test('says what speaks for a move that it would not make, and which it would', () => {
    const round = shortMatch(OPENING).rounds[0]!;
    const [right, wrong] = ['6-4', '5-4'].map((tile) => placements(round).find((move) => move.tile === tile)!);
    expect(explain(seatView(round), right!)).toMatchObject({ reason: { code: 'shutsOut' }, better: null });
    expect(explain(seatView(round), wrong!)).toMatchObject({ move: wrong, rival: right, better: right });
  });

  test('says so when two moves come to the same', () => {
    const round = play(start(['6-6 6-1 5-1', '6-5 3-3 2-2']), '6-6 6-5@6-6');
    const verdicts = placements(round).map((move) => judge(seatView(round), move)!);
    expect(verdicts.map(({ grade }) => grade).sort()).toEqual(['best', 'good']);
    for (const { cost, better, close } of verdicts) expect([cost, better, close?.kind]).toEqual([0, null, 'join']);
    expect(hintFor(seatView(round)).close).not.toBeNull();
  });

  test('does not judge a forced move, nor one tile on two equal ends', () => {
    const deal = dealOf(['6-6 6-2 1-1 1-0 0-0 2-2 2-1', '6-5 6-4 5-5 4-4 5-4 5-3 4-3']);
    const dealt = nextRound(newMatch(presetRules('classic')), deal);
    expect(judge(seatView(dealt), { kind: 'lead', tile: '6-6' })).toBeNull();
    const twoSixes = play(start(['6-6 5-4 6-2', '6-5 6-4 1-1']), '6-6 6-5@6-6 5-4@6-5 4-6@5-4');
    expect(placements(twoSixes)).toHaveLength(2);
    expect(judge(seatView(twoSixes), placements(twoSixes)[1]!)).toBeNull();
  });

  test('does not judge on which end the last tile goes out', () => {
    const lastTiles = turnsOf(12).filter(
      (round) => round.rules.scoring !== 'fives' && round.hands[round.turn]!.length === 1 && placements(round)[1],
    );
    expect(lastTiles.length).toBeGreaterThan(5);
    expect(lastTiles.slice(0, 6).flatMap((round) => judge(seatView(round), placements(round)[1]!) ?? [])).toEqual([]);
  });

  test('refuses an illegal move, and a hint with no tile to place', () => {
    const round = play(start(['6-6 6-1 5-1', '6-5 3-3 2-2']), '6-6 6-5@6-6');
    expect(() => judge(seatView(round), { kind: 'lead', tile: '3-3' })).toThrow('3-3 is not a legal move');
    expect(() => hintFor(seatView(round, 1))).toThrow('no tile to place');
  });
});
