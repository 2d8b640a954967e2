import { moveKey, rungOf, type Level, type Move, type SeatView } from '../../engine';
import { bestOf } from '../heuristic';
import { certainWins } from '../search/proof';
import { SearchRoot } from '../search/root';
import { analyse, type MoveValue } from '../search/search';
import { mannersIn, worthOf, type Manners } from './customs';

/** The two lowest rungs play as small children do. */
const FIRST_RUNG = 3;

/** Playouts for finding out what the customs cost. */
const BUDGET = 2000;

export const keepsCustoms = ({ partner }: SeatView, level: Level): boolean =>
  partner === 'person' && rungOf(level) >= FIRST_RUNG;

export type Weighed = Manners & Omit<MoveValue, 'move'>;

/** Every tile that the seat can place, with its manners and its value, best value first. */
export function weighCustoms(view: SeatView, seed: number): Weighed[] {
  const manners = new Map(mannersIn(view).map((each) => [moveKey(each.move), each]));
  return analyse(view, seed, BUDGET).map((value) => ({ ...value, ...manners.get(moveKey(value.move))! }));
}

/** The certain wins if there are any, and of those the moves that keep every custom that is worth its cost. */
export function allowedOf(moves: readonly Weighed[]): Weighed[] {
  const certain = moves.filter(({ certainWin }) => certainWin);
  const open = certain.length > 0 ? certain : moves;
  const best = bestOf(open, ({ utility, kept }) => utility + worthOf(kept));
  // Where a custom is too dear, the move that breaks it must be the one that was worth it.
  if (best.broken.length > 0) return [best];
  return open.filter(({ broken }) => broken.length === 0);
}

function certainMoves(view: SeatView, seed: number): readonly Move[] {
  const root = new SearchRoot(view, seed);
  const certain = certainWins(root.worlds, root.plays);
  return certain.length > 0 ? root.moves.filter((move) => certain.includes(root.playOf(move))) : view.legal;
}

/** The view from which a level chooses. For a person's partner, it has only the moves that the customs allow. */
export function withinCustoms(view: SeatView, level: Level, seed: number): SeatView {
  if (!keepsCustoms(view, level) || view.legal.length === 1 || view.hand.length === 1) return view;
  const isAtStake = mannersIn(view).some(({ broken }) => broken.length > 0);
  return {
    ...view,
    legal: isAtStake ? allowedOf(weighCustoms(view, seed)).map(({ move }) => move) : certainMoves(view, seed),
  };
}
