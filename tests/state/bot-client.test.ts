import { expose, type Endpoint } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { chooseMove } from '../../src/bots';
import { heuristicMove } from '../../src/bots/heuristic';
import { legalMoves, liveRound, ok, presetRules, seatView, type Level } from '../../src/engine';
import { createBotClient, type Bots } from '../../src/state/bot-client';
import { createNotices } from '../../src/state/notices';
import { STORED_MATCH } from '../../src/state/session';
import { takeTurns } from '../../src/state/turns';
import { position } from '../browser/support/positions';
import { newTab } from '../support/devices';
import { firstRound, randomPositions } from '../support/games';

const view = seatView(
  randomPositions(firstRound(presetRules('classic'), 1), 1).find((round) => legalMoves(round).length > 2)!,
);
const standIn = ok({ move: heuristicMove(view, 'medium', 5), isStandIn: true });
const itself = ok({ move: chooseMove(view, 'hard', 5), isStandIn: false });

type Fate = 'works' | 'dies' | 'is silent';

/** Each worker that is started meets the next fate. */
function withWorkers(...fates: Fate[]) {
  function start() {
    const fate = fates.shift() ?? expect.unreachable('One worker too many');
    const [page, inside] = [new EventTarget(), new EventTarget()];
    const sendTo = (target: EventTarget) => (data: unknown) =>
      target.dispatchEvent(new MessageEvent('message', { data }));
    if (fate === 'works') expose(chooseMove, Object.assign(inside, { postMessage: sendTo(page) }) as Endpoint);
    const postMessage = fate === 'dies' ? () => page.dispatchEvent(new Event('error')) : sendTo(inside);
    return Object.assign(page, { postMessage, terminate: () => undefined }) as unknown as Worker;
  }
  const notices = createNotices();
  const { ask } = createBotClient({ bot: start, master: start }, notices);
  return { ask, fates, told: () => notices.noticesStore.getState().notices.map(({ kind }) => kind) };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a worker that dies is started again, and the level makes its own move', async () => {
  const { ask, told } = withWorkers('dies', 'works');
  expect([await ask(view, 'hard', 5), told()]).toEqual([itself, []]);
});

test('a silent worker is given five seconds', async () => {
  const answered = vi.fn();
  void withWorkers('is silent', 'works').ask(view, 'hard', 5).then(answered);
  await vi.advanceTimersByTimeAsync(4999);
  expect(answered).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(answered).toHaveBeenCalledWith(itself);
});

test('a stand-in is announced, and lasts only until a worker starts', async () => {
  const { ask, told } = withWorkers('dies', 'dies', 'dies', 'works');
  expect([await ask(view, 'hard', 5), told()]).toEqual([standIn, ['bots-simplified']]);
  expect([await ask(view, 'hard', 5), await ask(view, 'hard', 5)]).toEqual([standIn, itself]);
});

test('nobody stands in for master, with no weights or with no worker', async () => {
  const { ask, fates } = withWorkers('dies', 'dies');
  vi.stubGlobal('fetch', async () => new Response('', { status: 404 }));
  expect(await ask(view, 'master', 5)).toEqual({ ok: false, error: 'missing' });
  vi.stubGlobal('fetch', async () => new Response('weights'));
  expect([await ask(view, 'master', 5), fates]).toEqual([{ ok: false, error: 'stopped' }, []]);
});

/** A lesson is not stored, so only the fake clock decides when its moves are shown. */
function tableWith(ask: Bots['ask'], level: Level) {
  const tab = newTab();
  takeTurns({ ...tab, bots: { ...tab.bots, ask } });
  const moves = () => tab.shown().saved!.match.rounds[0]!.history.length;
  return {
    tab,
    /** How long the bot with this hand takes over its move. */
    async waitFor(hand: string) {
      const match = position(['6-6 1-0 2-0', hand], '6-6');
      tab.session.openApart(tab.newMatches.unstoredMatch(match, { levels: [null, level] }), {
        ...STORED_MATCH,
        keep: () => undefined,
        settings: { pace: 'relaxed' },
      });
      const start = performance.now();
      while (moves() === 1) await vi.advanceTimersByTimeAsync(50);
      return performance.now() - start;
    },
  };
}

test.each([0, 3000])('a lone tile takes as long as a choice, where thinking takes %i ms', async (thinking) => {
  const { waitFor } = tableWith(async ({ legal }) => {
    if (legal.length > 1) await new Promise((resolve) => setTimeout(resolve, thinking));
    return ok({ move: legal[0]!, isStandIn: false });
  }, 'expert');
  const choice = await waitFor('6-5 6-4 3-3');
  expect(choice).toBeGreaterThanOrEqual(thinking);
  expect(await waitFor('6-5 4-4 3-3')).toBe(choice);
});

test('a stand-in’s move is saved together with its mark', async () => {
  const { tab, waitFor } = tableWith(async ({ legal }) => ok({ move: legal[0]!, isStandIn: true }), 'expert');
  await waitFor('6-5 6-4 3-3');
  const { marks, match } = tab.shown().saved!;
  expect([marks, liveRound(match)?.history.length]).toEqual([{ standIn: true }, 2]);
});
