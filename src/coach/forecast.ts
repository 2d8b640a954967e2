import { boardOf, dealOwners, type Board } from '../bots/search/board';
import { FastRandom } from '../bots/search/fast-random';
import { Goal } from '../bots/search/goal';
import { playOut, type Policy } from '../bots/search/playout';
import { SearchRoot } from '../bots/search/root';
import { tunedPolicy } from '../bots/search/search';
import {
  isPlacement,
  sideOf,
  tileIndex,
  setOf,
  type Placement,
  type Round,
  type Rules,
  type Seat,
  type SeatView,
} from '../engine';
import { evenOf, figureOf, resultOf, toTenths, unitOf } from './unit';

/**
 * The yardstick of luck and skill: how a round ends when a steady player sits in every seat. That player has the
 * expert's habits without its search, and sees no hidden tile. The result is averaged over the orders of the pile, so
 * a draw is as likely to raise it as to lower it.
 */

const PLAYOUTS = 2000;

/** The share of random choices. Without them, a round with no pile would have one course only. */
const SLIPS = 0.15;

function steadyPlayer(rules: Rules, random: FastRandom): Policy {
  const habits = tunedPolicy(rules);
  return {
    choose: (board, plays, count) =>
      random.fraction() < SLIPS ? (plays[random.below(count)] ?? 0) : habits.choose(board, plays, count),
  };
}

/** How likely the steady player is to make each of a view's different placements. */
export function steadyChances(view: SeatView): { move: Placement; chance: number }[] {
  const root = new SearchRoot(view, 0);
  const { plays, worlds } = root;
  const habit = tunedPolicy(view.rules).choose(worlds.board, Int16Array.from(plays), plays.length);
  return plays.flatMap((play) => {
    const move = root.moveOf(play);
    return isPlacement(move) ? [{ move, chance: SLIPS / plays.length + (play === habit ? 1 - SLIPS : 0) }] : [];
  });
}

/** `prepare` sets the board up for one order of the tiles, and says where in it the pile begins. */
function meanResult(round: Round, seat: Seat, order: Uint8Array, prepare: (board: Board) => number): number {
  const random = new FastRandom('forecast', round.deal.hands.join(), round.history.length, order.length);
  const player = steadyPlayer(round.rules, random);
  const start = boardOf(round);
  const board = start.clone();
  const goal = new Goal(start, sideOf(round.rules, seat));
  const unit = unitOf(round.rules);
  let total = 0;
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    random.shuffle(order);
    playOut(board, player, order, prepare(board.copy(start)));
    total += figureOf(unit, { points: board.edgeOf(goal.side), roundChance: goal.roundShare(board) });
  }
  return toTenths(total / PLAYOUTS);
}

/** The seat's expected result, with every hand known. A lead that the rules force must have been made. */
export const forecast = (round: Round, seat: Seat): number =>
  round.result ? resultOf(round, seat) : meanResult(round, seat, Uint8Array.from(round.pile, tileIndex), () => 0);

/** What the lead adds to a seat's expected result before the deal. It is nought unless the starter is settled already. */
export function headStart(dealt: Round, seat: Seat): number {
  if (dealt.opening !== 'any') return 0;
  const order = Uint8Array.from(setOf(dealt.rules).tiles, tileIndex);
  const owners = dealOwners(dealt.rules);
  const expected = meanResult(dealt, seat, order, (board) => {
    board.deal(order, owners);
    return owners.length;
  });
  return toTenths(expected - evenOf(dealt.rules));
}
