import { botSeed, botView } from '../bots/seed';
import {
  at,
  HUMAN,
  isPlacement,
  legalMoves,
  liveRound,
  matchWinners,
  voidedBefore,
  type Level,
  type Round,
} from '../engine';
import { DEFAULT_LEVEL, type SavedMatch } from '../storage/entry';
import type { MasterTrouble } from './notices';
import { pauseBefore } from './pace';
import type { State } from './state';

/** How many of a level's thinking times are remembered. */
const THOUGHTS_KEPT = 8;

/** A void deal lies on the table until the first tile does, and must be seen. */
const VOID_DEAL_MS = 2500;

/** The last move is painted and on its way before a bot begins to think. */
const HEAD_START_MS = 150;

const seatsMaster = (saved: SavedMatch | null): boolean =>
  saved !== null && saved.details.levels.includes('master') && !matchWinners(saved.match);

/** From now on bots take their turns, and the player's draws and passes are made if the settings ask for it. */
export function takeTurns({ session, preferences: { settingsStore }, notices, clock, bots }: State): () => void {
  const { sessionStore, play } = session;
  /** By level, how long its last choices took on this device. */
  const thoughts = new Map<Level, number[]>();

  const rest = (milliseconds: number): Promise<void> => new Promise((resolve) => clock.after(milliseconds, resolve));

  function tell(trouble: MasterTrouble): void {
    if (seatsMaster(sessionStore.getState().saved)) notices.notify({ kind: 'master-trouble', trouble, retry: begin });
  }

  async function moveBot(saved: SavedMatch, round: Round, pause: number): Promise<void> {
    const level = saved.details.levels[round.turn] ?? DEFAULT_LEVEL;
    await rest(HEAD_START_MS);
    const [view, seed] = [botView(round), botSeed(saved.details.seed, round)];
    const earlier = thoughts.get(level) ?? [];
    // On a slow device thinking can outlast the pause. A lone tile then waits as long as some earlier choice took.
    const isLoneTile = view.legal.length === 1 && isPlacement(at(view.legal, 0));
    const feigned = isLoneTile ? (earlier[seed % earlier.length] ?? 0) : 0;
    const paused = rest(Math.max(pause - HEAD_START_MS, feigned));

    const ready = level === 'master' ? await bots.prepareMaster() : null;
    if (ready && !ready.ok) return tell(ready.error);
    const start = performance.now();
    const answer = await bots.ask(view, level, seed);
    if (!answer.ok) return tell(answer.error);
    const { move, isStandIn } = answer.value;
    if (view.legal.length > 1 && !isStandIn)
      thoughts.set(level, [...earlier, performance.now() - start].slice(-THOUGHTS_KEPT));
    await paused;
    play(round, move, isStandIn ? { standIn: true } : undefined);
  }

  async function takeTurn(): Promise<void> {
    const { saved, conduct } = sessionStore.getState();
    const { pace, autoDraw } = { ...settingsStore.getState(), ...conduct.settings };
    const round = saved && liveRound(saved.match);
    if (!round) return;
    const first = at(legalMoves(round), 0);
    const showsVoid = round.history.length === 0 && voidedBefore(saved.details.seed, round).length > 0;
    const pause = pauseBefore(round, first, pace) + (showsVoid ? VOID_DEAL_MS : 0);
    if (round.turn !== HUMAN) return moveBot(saved, round, pause);
    if (isPlacement(first) || !autoDraw) return;
    await rest(pause);
    play(round, first);
  }

  /** `master`'s weights are fetched as soon as its match opens, while the rules are read. */
  function begin(): void {
    notices.dismiss('master-trouble');
    if (seatsMaster(sessionStore.getState().saved))
      void bots.prepareMaster().then((ready) => ready.ok || tell(ready.error));
    void takeTurn();
  }

  const stopSession = sessionStore.subscribe((now, before) => {
    if (now.saved?.id !== before.saved?.id) begin();
    else if (now.saved !== before.saved) void takeTurn();
  });
  const stopSettings = settingsStore.subscribe((now, before) => {
    if (now.autoDraw && !before.autoDraw) void takeTurn();
  });
  return () => {
    stopSession();
    stopSettings();
  };
}
