import type { Move, Round } from '../engine';
import type { Settings } from '../storage/settings';

const PAUSE_MS: Record<Settings['pace'], number> = { relaxed: 1700, normal: 1000, fast: 500 };

const DEAL_MS = 900;

/** How long the table rests before a move that the player does not make. */
export function pauseBefore(round: Round, move: Move, pace: Settings['pace']): number {
  const pause = PAUSE_MS[pace];
  if (round.history.length === 0) return DEAL_MS + pause;
  const drawsAgain = move.kind === 'draw' && round.history.at(-1)?.move.kind === 'draw';
  return drawsAgain ? pause / 2 : pause;
}
