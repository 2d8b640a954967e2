import { fits, joinsOf } from './chain';
import { at } from './lists';
import { advance, awardsFor, pileIsOpen, whyNoDraw } from './public-round';
import { PASS } from './round';
import { awardsOf } from './totals';
import type { Award, Hands, PublicRound, Seat, Tile } from './types';

/** What is certain to follow a position, for a seat that knows only where each tile may be. */

export interface Whereabouts {
  /** By seat, every tile that it may hold. */
  readonly mayHold: Hands;
  /** Every tile that may lie in the pile. */
  readonly mayDraw: readonly Tile[];
}

const anyFits = (tiles: readonly Tile[], { ends }: PublicRound): boolean => tiles.some((tile) => fits(tile, ends));

/** No tile can ever be placed again: the round is blocked now, or once the pile has been drawn. */
export function isCertainToBlock(round: PublicRound, { mayHold, mayDraw }: Whereabouts): boolean {
  if (round.result) return round.result.end === 'blocked';
  return !anyFits(mayHold.flat(), round) && !(pileIsOpen(round) && anyFits(mayDraw, round));
}

/** What the passes that are certain to follow a seat's tile will pay. */
export function awardsOfCertainPasses(round: PublicRound, seat: Seat, { mayHold }: Whereabouts): Award[] {
  // Unless the seat itself can follow, the round might be blocked, and a block has no passes.
  if (round.result || !anyFits(at(mayHold, seat), round)) return [];
  let after = round;
  while (after.turn !== seat && whyNoDraw(after) && !anyFits(at(mayHold, after.turn), after)) {
    after = advance(after, PASS);
  }
  return awardsOf(after).slice(awardsOf(round).length);
}

/** What a seat's tile would earn on each end that it fits, if the ends stood unchanged at the seat's next turn. */
export const awardsIfKept = (round: PublicRound, seat: Seat, tile: Tile): Award[] =>
  joinsOf(tile, round.ends).flatMap((move) => awardsFor({ ...round, turn: seat }, move));
