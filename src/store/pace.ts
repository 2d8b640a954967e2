import type { Move, Round } from '../engine';
import type { Settings } from './preferences';

const INSTANT_KEY = 'dominoes:instant';

const PAUSE_MS: Record<Settings['pace'], number> = { relaxed: 1700, normal: 1000, fast: 500 };

const DEAL_MS = 900;

function wasInstant(): boolean {
  try {
    return sessionStorage.getItem(INSTANT_KEY) !== null;
  } catch {
    return false;
  }
}

let instant = wasInstant();

/** In this tab nothing pauses and nothing animates. */
export const isInstant = (): boolean => instant;

export function makeInstant(): void {
  instant = true;
  try {
    sessionStorage.setItem(INSTANT_KEY, 'true');
  } catch {
    // Then it lasts until the next reload.
  }
}

/** How long the table rests before a move that the player does not make. */
export function pauseBefore(round: Round, move: Move, pace: Settings['pace']): number {
  if (instant) return 0;
  const pause = PAUSE_MS[pace];
  if (round.history.length === 0) return DEAL_MS + pause;
  const drawsAgain = move.kind === 'draw' && round.history.at(-1)?.move.kind === 'draw';
  return drawsAgain ? pause / 2 : pause;
}
