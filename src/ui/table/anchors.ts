import type { Round, Seat, Tile } from '../../engine';
import { useSession } from '../../store/session';
import { flyFrom, originAt, type Origin } from '../parts/motion';

/** Where on the screen tiles fly from. */

const FACE_DOWN_PX = 14;

const find = (selector: string): Element | null => document.querySelector(selector);

export const handButton = (tile: Tile): HTMLElement | null | undefined =>
  find(`[data-area="hand"] [data-tile="${tile}"]`)?.closest('button');

const seatOrigin = (seat: Seat): Origin | null => originAt(find(`[data-seat="${seat}"]`), FACE_DOWN_PX);

const DEAL_STEP_SECONDS = 0.07;
const LAST_DEAL_STEP = 8;

/** A drawn tile comes from the pile. Dealt ones come one after another from the middle of the table. */
export function flyToHand(element: HTMLElement, round: Round, index: number): void {
  if (round.history.at(-1)?.move.kind === 'draw') return flyFrom(element, () => originAt(find('.pile .domino')));
  const delay = Math.min(index, LAST_DEAL_STEP) * DEAL_STEP_SECONDS;
  flyFrom(element, () => originAt(find('[data-area="table"]'), 0.1), 0, delay);
}

let launch: { tile: Tile; origin: Origin | null } | null = null;

/** Noted before the tile leaves the hand, since by its first frame on the table it is gone from there. */
export function noteLaunch(tile: Tile): void {
  launch = { tile, origin: originAt(handButton(tile)?.querySelector('[data-tile]')) };
}

export function originOfPlayed(tile: Tile): Origin | null {
  const noted = launch?.tile === tile ? launch.origin : null;
  launch = null;
  const history = useSession.getState().saved?.match.rounds.at(-1)?.history ?? [];
  const last = history.at(-1);
  return noted ?? (last && 'tile' in last.move ? seatOrigin(last.seat) : null);
}
