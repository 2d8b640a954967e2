import { withoutSuffix } from './notation';
import { at } from './result';
import { legalMoves } from './round';
import { sortTiles } from './tiles';
import type { Round, Seat, SeatView } from './types';

/** Hands are sorted, so that not even the order of the shuffle shows through. */
export function seatView(round: Round, seat: Seat = round.turn): SeatView {
  const hands = round.hands.map(sortTiles);
  return {
    rules: round.rules,
    round: round.index,
    scores: round.scoresBefore,
    seat,
    opening: round.opening,
    hand: at(hands, seat),
    history: round.history.map((turn) => ({ seat: turn.seat, move: withoutSuffix(turn.move) })),
    legal: seat === round.turn ? legalMoves({ ...round, hands }) : [],
    ...(round.rules.openHands && { hands }),
  };
}
