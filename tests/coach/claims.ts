import type { Claim, Flaw } from '../../src/coach/merits';
import type { Reason } from '../../src/coach/reasons';
import {
  applyMove,
  awardsFor,
  awardsOf,
  fits,
  hasPip,
  isDouble,
  joinsOf,
  legalMoves,
  openEnds,
  openPips,
  pipsOf,
  pointsOf,
  sideOf,
  totalsOf,
  type Pip,
  type Placement,
  type Round,
  type Tile,
} from '../../src/engine';
import { placements } from './positions';

const winsWhatever = (round: Round, side: number): boolean => {
  if (round.result) return round.result.winners.includes(side);
  const wins = (move: Parameters<typeof applyMove>[1]) => winsWhatever(applyMove(round, move), side);
  return sideOf(round.rules, round.turn) === side ? legalMoves(round).some(wins) : legalMoves(round).every(wins);
};

/** Whether the round is blocked before another tile is placed. */
export const endsBlocked = (round: Round): boolean => {
  const [move] = legalMoves(round);
  return move ? !('tile' in move) && endsBlocked(applyMove(round, move)) : round.result?.end === 'blocked';
};

/** Checks a claim on the engine, with every tile in sight. */
export function holds(reason: Reason | Claim | Flaw, before: Round, move: Placement): boolean {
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
    case 'pinches':
      return open.includes(reason.pip) && having(named, reason.pip) === 0 && reason.seat === (turn + 3) % 4;
    case 'repeats':
      return open.includes(reason.pip) && hasOpened(turn, reason.pip) && having(kept, reason.pip) > 0;
    case 'covers':
      return (
        before.chain[0]!.tile === `${reason.pip}-${reason.pip}` &&
        sideOf(rules, before.starter) !== side &&
        hasPip(move.tile, reason.pip) &&
        !open.includes(reason.pip)
      );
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
