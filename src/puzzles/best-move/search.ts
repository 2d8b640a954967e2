import { applyMove, at, HUMAN, legalMoves, moveKey, sideEdge, sideOf, type Move, type Round } from '../../engine';

/** By how many points the solver's side is better off than the other in this round. */
const marginOf = (round: Round): number => sideEdge(round, sideOf(round.rules, HUMAN));

/** Whether the partner plays as well as can be, or as badly. A real one lies between the two. */
export type Partner = 'helps' | 'hinders';

/** The margin that the round ends with if every seat sees all tiles, and the opponents play their best. */
export function openValue(round: Round, partner: Partner, floor = -Infinity, ceiling = Infinity): number {
  if (round.result) return marginOf(round);
  const raises = partner === 'helps' ? sideOf(round.rules, round.turn) === HUMAN : round.turn === HUMAN;
  for (const move of legalMoves(round)) {
    const value = openValue(applyMove(round, move), partner, floor, ceiling);
    if (raises) floor = Math.max(floor, value);
    else ceiling = Math.min(ceiling, value);
    if (floor >= ceiling) break;
  }
  return raises ? floor : ceiling;
}

/** One way in which the tiles can lie, and the margin that is promised in it. */
export interface World {
  readonly round: Round;
  readonly promised: number;
}

/** What else must be true of the round once it is over. */
export type Ending = (round: Round) => boolean;

/** The worlds in which this move can be made, after it. They are those that the solver cannot tell apart then. */
export const after = (worlds: readonly World[], move: Move): World[] =>
  worlds
    .filter(({ round }) => legalMoves(round).some((legal) => moveKey(legal) === moveKey(move)))
    .map(({ round, promised }) => ({ round: applyMove(round, move), promised }));

/**
 * Whether one plan keeps the promise in all these worlds, whatever the other seats do. The solver makes the same move
 * in all the worlds that look alike, so the plan uses no hidden tile.
 */
export function canKeep(worlds: readonly World[], ending: Ending): boolean {
  const isKept = ({ round, promised }: World): boolean =>
    !round.result || (marginOf(round) >= promised && ending(round));
  if (!worlds.every(isKept)) return false;
  const live = worlds.filter(({ round }) => !round.result);
  if (live.length === 0) return true;

  const outcomes = new Map<string, World[]>();
  for (const { round, promised } of live) {
    for (const move of legalMoves(round)) {
      const alike = outcomes.get(moveKey(move)) ?? [];
      alike.push({ round: applyMove(round, move), promised });
      outcomes.set(moveKey(move), alike);
    }
  }
  const holds = (alike: readonly World[]): boolean => canKeep(alike, ending);
  return at(live, 0).round.turn === HUMAN ? [...outcomes.values()].some(holds) : [...outcomes.values()].every(holds);
}
