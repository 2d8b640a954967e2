import { fits, openPips } from './chain';
import { at } from './lists';
import { isPlacement, type WrittenMove } from './notation';
import type { MoveProblem } from './problems';
import { whyNoDraw } from './public-round';
import { fail, ok } from './result';
import { DRAW, forcedLeadOf, legalMovesOf, PASS } from './round';
import { tileOf } from './tiles';
import type { Move, Placement, PublicRound, Result, Round, Tile } from './types';

/** From a move as it was written to the legal move that it means, or to why there is none. */

type WrittenTile = Extract<WrittenMove, { kind: 'tile' }>;

const steered = (move: Placement, suffix: string | undefined): Result<Placement, never> =>
  ok(suffix ? { ...move, suffix } : move);

function resolvePlacement(
  { chain, ends }: PublicRound,
  tile: Tile,
  { halves, target, suffix }: WrittenTile,
): Result<Placement, MoveProblem> {
  if (chain.length === 0 && !target) return steered({ kind: 'lead', tile }, suffix);
  for (const pip of halves) {
    const end = ends.find((open) => open.pip === pip && (!target || open.tile === target));
    if (end) return steered({ kind: 'join', tile, pip, target: end.tile }, suffix);
  }
  if (target && !chain.some((link) => link.tile === target)) return fail({ code: 'not-on-table', tile: target });
  const misfit = { written: halves.join('-'), open: openPips(ends) };
  return fail(
    target && fits(tile, ends) ? { code: 'wrong-target', target, ...misfit } : { code: 'fits-no-end', ...misfit },
  );
}

function resolveWait(round: PublicRound, kind: 'draw' | 'pass'): Result<Move, MoveProblem> {
  const why = whyNoDraw(round);
  if (kind === 'draw') return why ? fail({ code: 'cannot-draw', why }) : ok(DRAW);
  return why ? ok(PASS) : fail({ code: 'must-draw', pile: round.pileSize });
}

/** Without the hand of the seat on turn, a move is refused only for what an onlooker can see. */
export function resolveMoveOf(
  round: PublicRound,
  hand: readonly Tile[] | null,
  written: WrittenMove,
): Result<Move, MoveProblem> {
  if (round.result) return fail({ code: 'round-over' });
  if (written.kind !== 'tile') {
    const move = hand && at(legalMovesOf(round, hand), 0);
    if (move && isPlacement(move)) return fail({ code: 'must-place', instead: written.kind, tile: move.tile });
    return resolveWait(round, written.kind);
  }

  const tile = tileOf(written.halves[0], written.halves[1]);
  const forced = hand && forcedLeadOf(round, hand);
  if (forced && tile !== forced) return fail({ code: 'must-lead', tile: forced });
  if (hand && !hand.includes(tile)) return fail({ code: 'not-held', tile, seat: round.turn });
  return resolvePlacement(round, tile, written);
}

export const resolveMove = (round: Round, written: WrittenMove): Result<Move, MoveProblem> =>
  resolveMoveOf(round, at(round.hands, round.turn), written);
