import { fits, openEnds, openPips } from './chain';
import type { WrittenMove } from './notation';
import type { MoveProblem } from './problems';
import { at, fail, ok } from './result';
import { forcedLead, isPlacement, legalMoves, whyNoDraw } from './round';
import { tileOf } from './tiles';
import type { Chain, Move, Placement, Result, Round, Rules } from './types';

type WrittenTile = Extract<WrittenMove, { kind: 'tile' }>;

/** Where a written tile goes on this chain, whoever holds it. */
export function resolvePlacement(
  chain: Chain,
  doubles: Rules['doubles'],
  { halves, target, suffix }: WrittenTile,
): Result<Placement, MoveProblem> {
  const tile = tileOf(...halves);
  const steering = suffix ? { suffix } : {};
  if (target && !chain.some((link) => link.tile === target)) return fail({ code: 'not-on-table', tile: target });
  if (chain.length === 0) return ok({ kind: 'lead', tile, ...steering });

  const ends = openEnds(chain, doubles);
  for (const pip of halves) {
    const end = ends.find((open) => open.pip === pip && (!target || open.tile === target));
    if (end) return ok({ kind: 'join', tile, pip, target: end.tile, ...steering });
  }
  const misfit = { written: halves.join('-'), open: openPips(ends) };
  return fail(
    target && fits(tile, ends) ? { code: 'wrong-target', target, ...misfit } : { code: 'fits-no-end', ...misfit },
  );
}

function resolveWait(round: Round, kind: 'draw' | 'pass'): Result<Move, MoveProblem> {
  const move = at(legalMoves(round), 0);
  if (move.kind === kind) return ok(move);
  if (isPlacement(move)) return fail({ code: 'must-place', instead: kind, tile: move.tile });
  const why = whyNoDraw(round.rules, round.pile.length, round.history);
  return fail(why ? { code: 'cannot-draw', why } : { code: 'must-draw', pile: round.pile.length });
}

/** The legal move that a written one means in this round, or why there is none. */
export function resolveMove(round: Round, written: WrittenMove): Result<Move, MoveProblem> {
  if (round.result) return fail({ code: 'round-over' });
  if (written.kind !== 'tile') return resolveWait(round, written.kind);

  const tile = tileOf(...written.halves);
  const forced = forcedLead(round);
  if (forced && tile !== forced) return fail({ code: 'must-lead', tile: forced });
  if (!at(round.hands, round.turn).includes(tile)) return fail({ code: 'not-held', tile, seat: round.turn });
  return resolvePlacement(round.chain, round.rules.doubles, written);
}
