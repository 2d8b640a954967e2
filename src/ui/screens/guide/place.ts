import { formatMove, type Round } from '../../../engine';

/** The guided round is no saved match. Its moves stand in the browser's history entry, which outlasts a reload. */

export function keepPlace({ history: turns }: Round): void {
  history.replaceState({ ...history.state, guide: turns.map(({ move }) => formatMove(move)) }, '');
}

/** The moves so far; null if the round has not begun. */
export function keptPlace(): readonly unknown[] | null {
  const moves: unknown = history.state?.guide;
  return Array.isArray(moves) ? moves : null;
}
