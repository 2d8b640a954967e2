import { describe, expect, test } from 'vitest';
import { hintFor } from '../../src/coach/advice';
import { meritsOf, reasonFor, type Reason } from '../../src/coach/reasons';
import {
  applyMove,
  awardsFor,
  awardsOf,
  hasPip,
  isDouble,
  joinsOf,
  legalMoves,
  newMatch,
  nextRound,
  openEnds,
  openPips,
  pipsOf,
  pointsOf,
  presetRules,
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

/** Checks a claim on the engine, with every tile in sight. */
function holds(reason: Reason, before: Round, move: Placement): boolean {
  const { rules, turn } = before;
  const side = sideOf(rules, turn);
  const after = applyMove(before, move);
  const ends = openEnds(after.chain, rules.doubles);
  const open = openPips(ends);
  const [kept, next, partner] = [0, 1, 2].map((by) => after.hands[(turn + by) % rules.players]!) as [
    Tile[],
    Tile[],
    Tile[],
  ];
  const having = (tiles: readonly Tile[], ...pips: Pip[]) =>
    tiles.filter((tile) => pips.some((pip) => hasPip(tile, pip))).length;
  const scored = pointsOf(
    awardsOf(after)
      .slice(awardsOf(before).length)
      .filter(({ seat }) => seat === turn),
  );
  if ('seat' in reason && !after.result && reason.seat !== after.turn) return false;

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
    case 'shutsOut':
      return open.toSorted().join() === reason.open.join() && having(next, ...open) === 0;
    case 'starves':
      return open.includes(reason.pip) && having(next, reason.pip) === 0;
    case 'narrows':
      return having(next, ...open) <= reason.count;
    case 'guards': {
      const scores = (reply: Placement) => pointsOf(awardsFor({ ...after, result: null }, reply)) > 0;
      return [...next, ...after.pile].filter((tile) => joinsOf(tile, ends).some(scores)).length <= reason.count;
    }
    case 'relieves':
      return rules.teams && move.kind === 'join' && move.pip === reason.pip && having(partner, reason.pip) === 0;
    case 'feeds':
      return (
        open.includes(reason.pip) &&
        before.chain.some((link, index) => {
          const layer = before.history.find((each) => each.move === link)!.seat;
          const left = openEnds(before.chain.slice(0, index + 1), rules.doubles);
          return layer === (turn + 2) % 4 && left.some(({ tile, pip }) => tile === link.tile && pip === reason.pip);
        })
      );
    case 'reserves': {
      const mine = having(kept, reason.pip);
      return (
        open.includes(reason.pip) && mine > 0 && mine === having([...after.hands.flat(), ...after.pile], reason.pip)
      );
    }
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
        for (const { reason } of meritsOf(seatView(round), move)) {
          met.add(reason.code);
          if (!worlds.every((world) => holds(reason, world, move))) untrue.push({ reason, move, round });
        }
      }
    }
    expect(untrue.slice(0, 1)).toEqual([]);
    expect([...met].sort().join(' ')).toBe(
      'again double feeds follows guards heavy narrows out paidPass relieves reserves scores shutsOut starves suit target variety',
    );
  });

  test('holds when a hint gives it, a sure win included', () => {
    const turns = turnsOf(LONG ? 100 : 16).filter((round) => round.hands[round.turn]!.length <= 2);
    const isOpenChoice = (round: Round) =>
      new Set(placements(round).map(({ tile }) => tile)).size === 2 && round.pile.length === 0;
    const endgames = [...turns.slice(0, 6), ...turns.filter(isOpenChoice)];
    const hints = endgames.map((round) => ({ round, ...hintFor(seatView(round)) }));
    expect(hints.filter(({ reason, round, move }) => !holds(reason, round, move))).toEqual([]);
    expect(hints.map(({ reason }) => reason.code)).toEqual(expect.arrayContaining(['certain', 'only', 'out']));
  });

  test('names what sets a move above its rival', () => {
    const deal = dealOf(['6-6 6-4 6-1 4-1 5-5 2-0 3-0', '6-5 3-3 3-2 2-2 3-1 2-1 0-0']);
    const round = play(nextRound(newMatch(presetRules('block')), deal), '6-6 6-5@6-6 6-4@6-6 pass');
    const [double, onFour] = ['5-5', '4-1'].map((tile) => placements(round).find((move) => move.tile === tile)!);
    expect(reasonFor(seatView(round), double!, onFour!, false)).toEqual({ code: 'shutsOut', seat: 1, open: [4, 5] });
    expect(reasonFor(seatView(round), double!, double!, false)).toEqual({ code: 'search' });
  });
});
