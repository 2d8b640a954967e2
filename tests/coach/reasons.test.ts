import { describe, expect, test } from 'vitest';
import { deduce } from '../../src/bots/deductions';
import { hintFor } from '../../src/coach/advice';
import { aftermathOf, flawsIn } from '../../src/coach/merits';
import { meritsOf, reasonFor } from '../../src/coach/reasons';
import {
  applyMove,
  newMatch,
  nextRound,
  presetRules,
  rulesOf,
  seatView,
  type Placement,
  type Round,
} from '../../src/engine';
import { dealOf, play } from '../support/games';
import { endsBlocked, holds } from './claims';
import { LONG, placements, rearranged, turnsOf } from './positions';

const assessed = (move: Placement) => ({ move, roundChance: 0.5, certainWin: false });

describe('a reason', () => {
  test('holds for every legal move, in the true deal and in others that fit the view', () => {
    const met = new Set<string>();
    const untrue = [];
    for (const round of turnsOf(LONG ? 100 : 6)) {
      const worlds = [round, ...rearranged(round, 2)];
      for (const move of placements(round)) {
        const view = seatView(round);
        for (const { reason } of [...meritsOf(view, move), ...flawsIn(aftermathOf(view, deduce(view), move))]) {
          met.add(reason.code);
          if (!worlds.every((world) => holds(reason, world, move))) untrue.push({ reason, move, round });
        }
      }
    }
    expect(untrue.slice(0, 1).map(({ reason }) => reason)).toEqual([]);
    expect([...met].sort().join(' ')).toBe(
      'again block caps covers double feeds follows freesDouble guards heavy keepsLast lateDouble narrows out paidPass pinches protects readies repeats scores setsUp shutsOut squares starves suit target variety wouldBlock wouldFeed wouldStarve wouldStrand',
    );
  });

  test('holds when a hint gives it, a sure win included', () => {
    const turns = turnsOf(LONG ? 100 : 16).filter((round) => round.hands[round.turn]!.length <= 2);
    const isOpenChoice = (round: Round) =>
      new Set(placements(round).map(({ tile }) => tile)).size === 2 && round.pile.length === 0;
    const endgames = [...turns.slice(0, 6), ...turns.filter(isOpenChoice)];
    const hints = endgames.map((round) => ({ round, ...hintFor(seatView(round)) }));
    expect(
      hints
        .filter(
          ({ reason, round, move, rival }) => !holds(reason, round, reason.code.startsWith('would') ? rival! : move),
        )
        .map(({ reason }) => reason),
    ).toEqual([]);
    expect(hints.map(({ reason }) => reason.code)).toEqual(expect.arrayContaining(['certain', 'only', 'out']));
  });

  test('is always "out" for a last tile, and "block" for a move that blocks in every deal', () => {
    const told = turnsOf(LONG ? 100 : 8).flatMap((round) =>
      placements(round).flatMap((move) => {
        const isLast = round.hands[round.turn]!.length === 1;
        const blocks = (world: Round) => endsBlocked(applyMove(world, move));
        if (!isLast && !(blocks(round) && rearranged(round, 200).every(blocks))) return [];
        const { code } = reasonFor(seatView(round), assessed(move), assessed(placements(round)[0]!));
        return `${isLast ? 'last' : 'blocks'}: ${code}`;
      }),
    );
    expect(new Set(told)).toEqual(new Set(['last: out', 'blocks: block']));
  });

  test('is not as true of the rival', () => {
    let compared = 0;
    for (const round of turnsOf(LONG ? 40 : 3)) {
      const [move, rival] = placements(round);
      if (!move || !rival) continue;
      const reason = reasonFor(seatView(round), assessed(move), assessed(rival));
      if (['out', 'block', 'target', 'search'].includes(reason.code)) continue;
      // A flaw is told of the rival, so there the other move is the one that must be free of it.
      const [subject, other] = reason.code.startsWith('would') ? [rival, move] : [move, rival];
      expect(holds(reason, round, subject), reason.code).toBe(true);
      if ('than' in reason && 'count' in reason) {
        expect(reason.than).not.toBe(reason.count);
        expect(holds({ ...reason, count: reason.than! }, round, rival), reason.code).toBe(true);
      } else {
        expect(
          rearranged(round, 60).every((world) => holds(reason, world, other)),
          reason.code,
        ).toBe(false);
      }
      compared++;
    }
    expect(compared).toBeGreaterThan(100);
  });

  test('is no open number that a rival which keeps the turn leaves open too', () => {
    const rules = rulesOf({ players: 2, doubles: 'line', draw: 'none', lead: 'free', playAgain: true });
    const deal = dealOf(['6-4 3-2 3-3 3-1 5-2 2-0 4-0', '4-2 2-1 5-1 5-4 5-0 1-1 0-0']);
    const round = play(nextRound(newMatch(rules), deal), '6-4 4-2@6-4 3-2@4-2 pass');
    const [plain, double] = ['3-1', '3-3'].map((tile) => placements(round).find((move) => move.tile === tile)!);
    // Both leave open the 6 that the other seat lacks.
    expect(reasonFor(seatView(round), assessed(plain!), assessed(double!))).toEqual({ code: 'search' });
  });

  test('names what sets a move above its rival', () => {
    const deal = dealOf(['6-6 6-4 6-1 4-1 5-5 2-0 3-0', '6-5 3-3 3-2 2-2 3-1 2-1 0-0']);
    const round = play(nextRound(newMatch(presetRules('block')), deal), '6-6 6-5@6-6 6-4@6-6 pass');
    const [double, onFour] = ['5-5', '4-1'].map((tile) => placements(round).find((move) => move.tile === tile)!);
    expect(reasonFor(seatView(round), assessed(double!), assessed(onFour!))).toEqual({
      code: 'shutsOut',
      seat: 1,
      open: [4, 5],
    });
    expect(reasonFor(seatView(round), assessed(double!), assessed(double!))).toEqual({ code: 'search' });
  });
});
