import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { heuristicMove } from '../../src/bots/heuristic';
import { legalMoves, presetRules, seatView } from '../../src/engine';
import { createBotClient } from '../../src/store/create/bot-client';
import { createNotices } from '../../src/store/create/notices';
import { firstRound, randomPositions } from '../support/games';

const view = seatView(
  randomPositions(firstRound(presetRules('classic'), 1), 1).find((round) => legalMoves(round).length > 2)!,
);
const fallback = heuristicMove(view, 'medium', 5);

let started = 0;

function withWorker(onMessage: (worker: EventTarget) => void) {
  class FakeWorker extends EventTarget {
    readonly number = ++started;
    postMessage = () => onMessage(this);
    terminate = () => undefined;
  }
  return createBotClient(() => new FakeWorker() as unknown as Worker, createNotices());
}

beforeEach(() => {
  started = 0;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});
afterEach(() => void vi.useRealTimers());

test('a silent worker is given five seconds, then the heuristic moves', async () => {
  const askBot = withWorker(() => undefined);
  const answered = vi.fn();
  void askBot(view, 'expert', 5).then(answered);
  await vi.advanceTimersByTimeAsync(4999);
  expect(answered).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(answered).toHaveBeenCalledWith(fallback);
});

test('a worker that dies is tried once more, and then left alone', async () => {
  const askBot = withWorker((worker) => worker.dispatchEvent(new Event('error')));
  for (let move = 0; move < 4; move++) expect(await askBot(view, 'hard', 5)).toEqual(fallback);
  expect(started).toBe(2);
});
