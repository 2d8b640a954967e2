import { at, fits, foresee, hasPip, rewind, type Pip, type Round, type Seat, type Tile } from '../engine';
import type { Argument } from './advice';

/** The tiles on the table whose open number a seat could not follow, when it was last stuck on one of these. */
function stuckAt(round: Round, seat: Seat, pips: readonly Pip[]): Tile[] {
  return pips.flatMap((pip) => {
    const stuck = round.events.findLast(
      (event) => event.seat === seat && 'lacks' in event && event.lacks.includes(pip),
    );
    const ends = stuck ? rewind(round, stuck.move + 1).ends : [];
    return ends.filter((end) => end.pip === pip).map(({ tile }) => tile);
  });
}

/** The tiles, in hand or on the table, that show the reason for a move of the seat on turn. All are in that seat's sight. */
export function tilesShowing(round: Round, { move, reason }: Argument): Tile[] {
  const hand = at(round.hands, round.turn);
  const kept = hand.filter((tile) => tile !== move.tile);
  const bearing = (tiles: readonly Tile[], pip: Pip): Tile[] => tiles.filter((tile) => hasPip(tile, pip));
  const laid = round.chain.map(({ tile }) => tile);
  switch (reason.code) {
    case 'follows':
      return kept.filter((tile) => fits(tile, foresee(round, hand, move).ends));
    case 'suit':
      return bearing(kept, reason.pip);
    case 'keepsLast':
      return bearing([...kept, ...laid], reason.pip);
    case 'lateDouble':
      return bearing(laid, reason.pip);
    case 'starves':
    case 'wouldStarve':
      return stuckAt(round, reason.seat, [reason.pip]);
    case 'shutsOut':
      return stuckAt(round, reason.seat, reason.open);
    case 'protects':
      return laid.slice(0, 1);
    default:
      return 'tile' in reason ? [reason.tile] : [];
  }
}
