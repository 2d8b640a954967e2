import { describe, expect, test } from 'vitest';
import { deduce } from '../../src/bots/deductions';
import { hintFor } from '../../src/coach/advice';
import { aftermathOf, flawsIn, type Claim, type Flaw } from '../../src/coach/merits';
import { meritsOf, reasonFor, type Reason } from '../../src/coach/reasons';
import {
  applyMove,
  awardsFor,
  awardsOf,
  hasPip,
  isDouble,
  fits,
  joinsOf,
  legalMoves,
  newMatch,
  nextRound,
  openEnds,
  openPips,
  pipsOf,
  pointsOf,
  presetRules,
  rulesOf,
  seatView,
  sideOf,
  totalsOf,
  type Pip,
  type Placement,
  type Round,
  type Tile,
} from '../../src/engine';
import { dealOf, play } from '../support/games';
import { LONG, placements, rearranged, turnsOf } from './positions';

const winsWhatever = (round: Round, side: number): boolean => {
  if (round.result) return round.result.winners.includes(side);
  const wins = (move: Parameters<typeof applyMove>[1]) => winsWhatever(applyMove(round, move), side);
  return sideOf(round.rules, round.turn) === side ? legalMoves(round).some(wins) : legalMoves(round).every(wins);
};

/** Whether the round is blocked before another tile is placed. */
const endsBlocked = (round: Round): boolean => {
  const [move] = legalMoves(round);
  return move ? !('tile' in move) && endsBlocked(applyMove(round, move)) : round.result?.end === 'blocked';
};

const assessed = (move: Placement) => ({ move, roundChance: 0.5, certainWin: false });

/** Checks a claim on the engine, with every tile in sight. */
function holds(reason: Reason | Claim | Flaw, before: Round, move: Placement): boolean {
  const { rules, turn } = before;
  const side = sideOf(rules, turn);
  const after = applyMove(before, move);
  const ends = openEnds(after.chain, rules.doubles);
  const open = openPips(ends);
  const [kept, next] = [after.hands[turn]!, after.hands[(turn + 1) % rules.players]!];
  const having = (tiles: readonly Tile[], ...pips: Pip[]) =>
    tiles.filter((tile) => pips.some((pip) => hasPip(tile, pip))).length;
  const scored = pointsOf(
    awardsOf(after)
      .slice(awardsOf(before).length)
      .filter(({ seat }) => seat === turn),
  );
  const named = 'seat' in reason ? after.hands[reason.seat]! : [];
  const isPartner = 'seat' in reason && reason.seat !== turn && sideOf(rules, reason.seat) === side;
  const left = [...after.hands.flat(), ...after.pile];
  const hasOpened = (seat: number, pip: Pip) =>
    before.chain.some((link, index) => {
      const layer = before.history.find((each) => each.move === link)!.seat;
      const then = openEnds(before.chain.slice(0, index + 1), rules.doubles);
      return layer === seat && then.some((end) => end.tile === link.tile && end.pip === pip);
    });
  const replies = () =>
    [...next, ...(rules.draw === 'none' ? [] : after.pile)].map((tile) =>
      Math.max(0, ...joinsOf(tile, ends).map((reply) => pointsOf(awardsFor({ ...after, result: null }, reply)))),
    );

  switch (reason.code) {
    case 'only':
      return placements(before).every(({ tile }) => tile === move.tile);
    case 'out':
      return kept.length === 0 && (!reason.bonus || awardsOf(after).some(({ kind }) => kind === reason.bonus));
    case 'paidPass': {
      let passed = after;
      while (legalMoves(passed)[0]?.kind === 'pass') passed = applyMove(passed, { kind: 'pass' });
      return passed.points[side]! - after.points[side]! >= reason.count;
    }
    case 'target':
      return scored === reason.count && totalsOf(after)[side]! >= rules.target && after.result?.end === 'target';
    case 'certain':
      return winsWhatever(after, side);
    case 'scores':
      return scored === reason.count;
    case 'again':
      return after.turn === turn && !after.result;
    case 'block':
    case 'wouldBlock':
      return endsBlocked(after) && pipsOf(kept) === reason.pips;
    case 'shutsOut':
      return open.toSorted().join() === reason.open.join() && having(named, ...open) === 0;
    case 'starves':
    case 'wouldStarve':
      return open.includes(reason.pip) && having(named, reason.pip) === 0 && isPartner === (reason.code !== 'starves');
    case 'narrows':
      return having(named, ...open) <= reason.count;
    case 'guards':
      return replies().filter((points) => points > 0).length <= reason.count;
    case 'caps':
      return replies().every((points) => points <= reason.count);
    case 'feeds':
    case 'wouldFeed':
      return open.includes(reason.pip) && hasOpened(reason.seat, reason.pip) && isPartner === (reason.code === 'feeds');
    case 'protects':
      return (
        open.includes(reason.pip) &&
        isPartner &&
        before.starter === reason.seat &&
        hasPip(before.chain[0]!.tile, reason.pip)
      );
    case 'squares':
      return open.join() === String(reason.pip) && ends.length > 1;
    case 'keepsLast':
      return open.includes(reason.pip) && [kept, left].every((tiles) => having(tiles, reason.pip) === reason.count);
    case 'lateDouble':
      return move.tile === `${reason.pip}-${reason.pip}` && having(left, reason.pip) === reason.count;
    case 'freesDouble':
      return isDouble(reason.tile) && kept.includes(reason.tile) && fits(reason.tile, ends);
    case 'wouldStrand':
      return (
        kept.includes(reason.tile) && !fits(reason.tile, ends) && having(left, Number(reason.tile[0]) as Pip) === 1
      );
    case 'readies':
      return kept.join() === reason.tile && fits(reason.tile, ends);
    case 'setsUp':
      return (
        kept.join() === reason.tile &&
        joinsOf(reason.tile, ends).some((last) =>
          awardsOf(applyMove({ ...after, turn, result: null }, last)).some(({ kind }) => kind === reason.bonus),
        )
      );
    case 'suit':
      return open.includes(reason.pip) && having(kept, reason.pip) === reason.count;
    case 'follows':
      return having(kept, ...open) === reason.count;
    case 'double':
      return isDouble(move.tile);
    case 'heavy':
      return pipsOf(before.hands[turn]!) - pipsOf(kept) === reason.count;
    case 'variety':
      return new Set(kept.flatMap((tile) => tile.split('-'))).size === reason.count;
    case 'search':
      return placements(before).length > 1;
  }
}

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
      'again block caps double feeds follows freesDouble guards heavy keepsLast lateDouble narrows out paidPass protects readies scores setsUp shutsOut squares starves suit target variety wouldBlock wouldFeed wouldStarve wouldStrand',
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
