import type { Move, Round } from '../engine';
import type { Settings } from '../storage/settings';

const INSTANT_KEY = 'dominoes:instant';

const PAUSE_MS: Record<Settings['pace'], number> = { relaxed: 1700, normal: 1000, fast: 500 };

const DEAL_MS = 900;

export interface Pace {
  /** In this tab nothing pauses and nothing animates. */
  readonly isInstant: () => boolean;
  readonly makeInstant: () => void;
  /** How long the table rests before a move that the player does not make. */
  readonly pauseBefore: (round: Round, move: Move, pace: Settings['pace']) => number;
}

/** Where the browser refuses the tab its storage, the instant pace lasts until the next reload. */
export function createPace(tabStorage: () => Storage): Pace {
  let instant: boolean;
  try {
    instant = tabStorage().getItem(INSTANT_KEY) !== null;
  } catch {
    instant = false;
  }

  return {
    isInstant: () => instant,
    makeInstant() {
      instant = true;
      try {
        tabStorage().setItem(INSTANT_KEY, 'true');
      } catch {
        // It is a setting for tests and programs, and nothing of the player's is lost.
      }
    },
    pauseBefore(round, move, pace) {
      if (instant) return 0;
      const pause = PAUSE_MS[pace];
      if (round.history.length === 0) return DEAL_MS + pause;
      const drawsAgain = move.kind === 'draw' && round.history.at(-1)?.move.kind === 'draw';
      return drawsAgain ? pause / 2 : pause;
    },
  };
}
