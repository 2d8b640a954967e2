import type { chooseMove } from '../../bots';
import { isQuick, quickMove } from '../../bots/ladder/quick';
import { at, moveKey, type Level, type Move, type SeatView } from '../../engine';
import type { Notices } from './notices';
import { createWorkerClient } from './worker-client';

const PATIENCE_MS = 5000;

/** After this many failures in a row the worker is left alone, so that not every move waits for it. */
const MAX_FAILURES = 2;

/** Always resolves to a legal move, whatever becomes of the bot. */
export type AskBot = (view: SeatView, level: Level, seed: number) => Promise<Move>;

export function createBotClient(startWorker: () => Worker, { notify }: Notices): AskBot {
  const ask = createWorkerClient<typeof chooseMove>(startWorker, PATIENCE_MS);
  let failures = 0;

  async function searchedMove(view: SeatView, level: Level, seed: number): Promise<Move | null> {
    if (failures >= MAX_FAILURES) return null;
    const move = await ask<Move>((search) => search(view, level, seed));
    failures = move ? 0 : failures + 1;
    if (failures === MAX_FAILURES) notify({ kind: 'bots-simplified' });
    return move;
  }

  return async (view, level, seed) => {
    const first = at(view.legal, 0);
    if (view.legal.length === 1) return first;
    try {
      const searched = isQuick(level) ? null : await searchedMove(view, level, seed);
      const answer = moveKey(searched ?? quickMove(view, isQuick(level) ? level : 'medium', seed));
      return view.legal.find((move) => moveKey(move) === answer) ?? first;
    } catch {
      notify({ kind: 'bots-simplified' });
      return first;
    }
  };
}
