import { deduce } from '../../bots/deductions';
import {
  at,
  hasPip,
  HUMAN,
  openingRank,
  range,
  seatView,
  type Pip,
  type Round,
  type Seat,
  type Tile,
} from '../../engine';

export interface SeatClues {
  readonly seat: Seat;
  readonly count: number;
  readonly mayHold: readonly Tile[];
  /** Only the numbers that some unseen tile shows: that the rest are lacking is no news. */
  readonly lacks: readonly Pip[];
}

export interface Clues {
  readonly unseen: readonly Tile[];
  /** Unseen tiles that outrank the lead, and so were in no hand. */
  readonly notDealt: readonly Tile[];
  readonly others: readonly SeatClues[];
}

/** What a player who has followed the round knows of the other hands. */
export function cluesOf(round: Round): Clues {
  const { unseen, lacks, possible, handSizes, chain } = deduce(seatView(round, HUMAN));
  const lead = round.opening === 'top-tile' && round.rules.draw === 'none' && chain[0]?.tile;
  return {
    unseen,
    notDealt: lead ? unseen.filter((tile) => openingRank(tile, round.rules) > openingRank(lead, round.rules)) : [],
    others: range(round.rules.players)
      .filter((seat) => seat !== HUMAN)
      .map((seat) => ({
        seat,
        count: at(handSizes, seat),
        mayHold: at(possible, seat).tiles(),
        lacks: at(lacks, seat).filter((pip) => unseen.some((tile) => hasPip(tile, pip))),
      })),
  };
}
