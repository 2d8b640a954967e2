import { wrap } from 'comlink';
import type { chooseMove } from '../bots';
import { heuristicMove } from '../bots/heuristic';
import { at, moveKey, type Level, type Move, type SeatView } from '../engine';
import { notify } from './notices';

const PATIENCE_MS = 5000;

/** After this many failures in a row the worker is left alone, so that not every move waits for it. */
const MAX_FAILURES = 2;

interface Searcher {
  readonly worker: Worker;
  readonly search: (...request: Parameters<typeof chooseMove>) => Promise<Move>;
  /** Rejects when the worker cannot load or crashes. */
  readonly death: Promise<never>;
}

let searcher: Searcher | null = null;
let failures = 0;

function startSearcher(): Searcher {
  const worker = new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' });
  const death = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return { worker, search: wrap<typeof chooseMove>(worker), death };
}

async function searchedMove(view: SeatView, level: Level, seed: number): Promise<Move | null> {
  if (failures >= MAX_FAILURES) return null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    searcher ??= startSearcher();
    const silence = new Promise<never>((_, reject) => (timer = setTimeout(reject, PATIENCE_MS)));
    const move = await Promise.race([searcher.search(view, level, seed), searcher.death, silence]);
    failures = 0;
    return move;
  } catch {
    searcher?.worker.terminate();
    searcher = null;
    if (++failures === MAX_FAILURES) notify({ kind: 'bots-simplified' });
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** Always resolves to a legal move, whatever becomes of the bot. */
export async function askBot(view: SeatView, level: Level, seed: number): Promise<Move> {
  const first = at(view.legal, 0);
  if (view.legal.length === 1) return first;
  try {
    const searched = level === 'hard' || level === 'expert' ? await searchedMove(view, level, seed) : null;
    const answer = moveKey(searched ?? heuristicMove(view, level === 'easy' ? level : 'medium', seed));
    return view.legal.find((move) => moveKey(move) === answer) ?? first;
  } catch {
    notify({ kind: 'bots-simplified' });
    return first;
  }
}
