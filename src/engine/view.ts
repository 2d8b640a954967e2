import { fits } from './chain';
import { at } from './lists';
import { withoutSuffix } from './notation';
import { advance, startOfRound } from './public-round';
import { legalMovesOf } from './round';
import { sortTiles } from './tiles';
import type { Move, Placement, PublicRound, Round, Seat, SeatView } from './types';

/** Hands are sorted, so that not even the order of the shuffle shows through. */
export function seatView(round: Round, seat: Seat = round.turn): SeatView {
  const hands = round.hands.map(sortTiles);
  const hand = at(hands, seat);
  return {
    rules: round.rules,
    round: round.index,
    scores: round.scoresBefore,
    ...(round.rules.carry && { carried: round.carried }),
    seat,
    opening: round.opening,
    hand,
    history: round.history.map((turn) => ({ seat: turn.seat, move: withoutSuffix(turn.move) })),
    legal: seat === round.turn ? legalMovesOf(round, hand) : [],
    ...(round.rules.openHands && { hands }),
  };
}

/** An onlooker cannot see whether a seat has a tile to follow its double, and learns it from who moves next. */
export const watchMove = (round: PublicRound, move: Move, next: Seat | undefined): PublicRound =>
  advance(round, move, { canPlace: () => (next === undefined ? null : next === round.turn) });

/** The round that a view shows. */
export function publicRoundOf(view: SeatView): PublicRound {
  const { rules, round: index, scores, carried = 0, seat, opening, history, legal } = view;
  const starter = history[0]?.seat ?? seat;
  const onTurn = legal.length > 0 ? seat : undefined;
  return history.reduce(
    (round, { move }, played) => watchMove(round, move, history[played + 1]?.seat ?? onTurn),
    startOfRound({ rules, index, scoresBefore: scores, carried, starter, opening }),
  );
}

/** The round after the seat on turn places a tile from this hand, as far as that seat can foresee it. */
export const foresee = (round: PublicRound, hand: SeatView['hand'], move: Placement): PublicRound =>
  advance(round, move, { canPlace: (ends) => hand.some((tile) => tile !== move.tile && fits(tile, ends)) });
