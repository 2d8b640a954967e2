import { ALL_TILES, maskOf } from '../bots/masks';
import { Board } from '../bots/search/board';
import { Dice } from '../bots/search/dice';
import { playOut, type Policy } from '../bots/search/playout';
import { Position } from '../bots/search/position';
import { tunedPolicy } from '../bots/search/search';
import {
  at,
  isPlacement,
  sideOf,
  tileIndex,
  TILES,
  type Placement,
  type Round,
  type Rules,
  type Seat,
  type SeatView,
} from '../engine';
import { edgeOf, toTenths } from './points';

/**
 * The yardstick of luck and skill: how a round ends when a steady player sits in every seat. That player has the
 * expert's habits without its search, and sees no hidden tile. The result is averaged over the orders of the pile, so
 * a draw is as likely to raise it as to lower it.
 */

const PLAYOUTS = 2000;

/** The share of random choices. Without them, a round with no pile would have one course only. */
const SLIPS = 0.15;

function steadyPlayer(rules: Rules, dice: Dice): Policy {
  const habits = tunedPolicy(rules);
  return {
    choose: (board, plays, count) =>
      dice.fraction() < SLIPS ? (plays[dice.below(count)] ?? 0) : habits.choose(board, plays, count),
  };
}

/** How likely the steady player is to make each of a view's different placements. */
export function steadyChances(view: SeatView): { move: Placement; chance: number }[] {
  const position = new Position(view, 0);
  const { plays, worlds } = position;
  const habit = tunedPolicy(view.rules).choose(worlds.board, Int16Array.from(plays), plays.length);
  return plays.flatMap((play) => {
    const move = position.moveOf(play);
    return isPlacement(move) ? [{ move, chance: SLIPS / plays.length + (play === habit ? 1 - SLIPS : 0) }] : [];
  });
}

function boardOf({ rules, scoresBefore, deal, starter, history }: Round): Board {
  const board = new Board(rules, scoresBefore);
  deal.hands.forEach((hand, seat) => (board.hands[seat] = maskOf(hand)));
  board.pile = maskOf(deal.pile);
  board.turn = starter;
  let drawn = 0;
  for (const { move } of history) {
    if (isPlacement(move)) board.place(board.ends.playOf(move));
    else if (move.kind === 'draw') board.draw(tileIndex(at(deal.pile, drawn++)));
    else board.pass();
  }
  return board;
}

function shuffle(order: Uint8Array, dice: Dice): void {
  for (let last = order.length - 1; last > 0; last--) {
    const other = dice.below(last + 1);
    const tile = order[last] ?? 0;
    order[last] = order[other] ?? 0;
    order[other] = tile;
  }
}

/** `prepare` sets the board up for one order of the tiles, and says where in it the pile begins. */
function meanEdge(round: Round, seat: Seat, order: Uint8Array, prepare: (board: Board) => number): number {
  const dice = new Dice('forecast', round.deal.hands.join(), round.history.length, order.length);
  const player = steadyPlayer(round.rules, dice);
  const start = boardOf(round);
  const board = start.clone();
  let total = 0;
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    shuffle(order, dice);
    playOut(board, player, order, prepare(board.copy(start)));
    total += board.edgeOf(sideOf(round.rules, seat));
  }
  return toTenths(total / PLAYOUTS);
}

/** The seat's expected edge, with every hand known. A lead that the rules force must have been made. */
export const forecast = (round: Round, seat: Seat): number =>
  round.result ? edgeOf(round, seat) : meanEdge(round, seat, Uint8Array.from(round.pile, tileIndex), () => 0);

/** The seat's expected edge before the deal. It is nought unless the starter is settled already. */
export function headStart(dealt: Round, seat: Seat): number {
  if (dealt.opening !== 'any') return 0;
  const { players, handSize } = dealt.rules;
  const order = Uint8Array.from(TILES, tileIndex);
  return meanEdge(dealt, seat, order, (board) => {
    board.hands.fill(0);
    board.pile = ALL_TILES;
    for (let slot = 0; slot < players * handSize; slot++) {
      const tile = 1 << (order[slot] ?? 0);
      board.hands[slot % players] = at(board.hands, slot % players) | tile;
      board.pile ^= tile;
    }
    return players * handSize;
  });
}
