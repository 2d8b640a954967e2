import { bestOf } from '../../bots/heuristic';
import { applyMove, at, HUMAN, legalMoves, moveKey, sideEdge, sideOf, type Move, type Round } from '../../engine';

/** By how many points the solver's side is better off than the other in this round. */
export const marginOf = (round: Round): number => sideEdge(round, sideOf(round.rules, HUMAN));

export const isOurTurn = ({ rules, turn }: Round): boolean => sideOf(rules, turn) === sideOf(rules, HUMAN);

/**
 * The margin that the round ends with if every seat sees all tiles and plays its best. A value outside the window is
 * given as the window's edge, or beyond it.
 */
export function openMargin(round: Round, floor = -Infinity, ceiling = Infinity): number {
  if (round.result) return marginOf(round);
  const raises = isOurTurn(round);
  for (const move of legalMoves(round)) {
    const value = openMargin(applyMove(round, move), floor, ceiling);
    if (raises) floor = Math.max(floor, value);
    else ceiling = Math.min(ceiling, value);
    if (floor >= ceiling) break;
  }
  return raises ? floor : ceiling;
}

/** Whether the solver's side falls short of a margin even with all tiles in sight. Margins are whole numbers. */
export const fallsShort = (round: Round, margin: number): boolean => openMargin(round, margin - 1, margin) < margin;

/** The best move of the seat on turn, with all tiles in sight. */
export function openMove(round: Round, moves: readonly Move[] = legalMoves(round)): Move {
  const sign = isOurTurn(round) ? 1 : -1;
  return moves.length === 1 ? at(moves, 0) : bestOf(moves, (move) => sign * openMargin(applyMove(round, move)));
}

/** The deals in which this move can be made, after it. They are those that the solver cannot tell apart then. */
export const after = (deals: readonly Round[], move: Move): Round[] =>
  deals
    .filter((deal) => legalMoves(deal).some((legal) => moveKey(legal) === moveKey(move)))
    .map((deal) => applyMove(deal, move));

/** Every move that some deal allows. */
export const movesIn = (deals: readonly Round[]): Move[] => [
  ...new Map(deals.flatMap((deal) => legalMoves(deal).map((move) => [moveKey(move), move] as const))).values(),
];

/**
 * The margin that one plan makes sure of in all these deals, whatever the other seats do, the partner included. The
 * solver makes the same move in all the deals that look alike, so the plan uses no hidden tile.
 */
export function sureMargin(deals: readonly Round[], floor = -Infinity, ceiling = Infinity): number {
  const live = deals.filter(({ result }) => !result);
  ceiling = Math.min(ceiling, ...deals.filter(({ result }) => result).map(marginOf));
  if (live.length === 0 || floor >= ceiling) return ceiling;
  const raises = at(live, 0).turn === HUMAN;
  for (const move of movesIn(live)) {
    const value = sureMargin(after(live, move), floor, ceiling);
    if (raises) floor = Math.max(floor, value);
    else ceiling = Math.min(ceiling, value);
    if (floor >= ceiling) return ceiling;
  }
  return raises ? floor : ceiling;
}

export const isSure = (deals: readonly Round[], margin: number): boolean =>
  sureMargin(deals, margin - 1, margin) >= margin;
