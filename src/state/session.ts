import { create } from 'zustand';
import {
  asWritten,
  at,
  dealFor,
  dealRound,
  HUMAN,
  isAtRoundLimit,
  isPlacement,
  liveRound,
  matchWinners,
  ok,
  playMove,
  resolveMove,
  rewind,
  withRound,
  type Match,
  type Move,
  type Round,
} from '../engine';
import type { Database } from '../storage/database';
import { asAssisted, type Marks, type SavedMatch } from '../storage/entry';
import { dropSummary } from '../storage/matches';
import { ANY_MATCH, type Changes } from './changes';
import { WAITING_AFTER_MS, type Library, type Trouble } from './library';
import type { MatchSaver } from './match-saver';
import type { Notices } from './notices';
import type { Preferences } from './preferences';
import type { Store } from './store';

export type Phase = 'rules' | 'your-turn' | 'waiting' | 'round-over' | 'match-over';

export interface Session {
  readonly saved: SavedMatch | null;
  /** A change is on its way to the disk. It is shown once it is there, so that no move that was seen can be lost. */
  readonly saving: boolean;
  /** The last round's summary is behind the player. */
  readonly standings: boolean;
  /** Only a `match` is stored among the matches, and has a coach. The `guide` is kept nowhere, and a `daily` by its caller. */
  readonly kind: 'match' | 'guide' | 'daily';
  /** Why the match that was asked for is not open. */
  readonly trouble: Trouble | null;
}

/** The match on the table, and all that can be done to it. */
export interface OpenMatch {
  readonly useSession: Store<Session>;
  readonly openMatch: (id: string) => Promise<void>;
  readonly openLesson: (saved: SavedMatch) => void;
  /** One round. `keep` is called with each change before it is shown. */
  readonly openDaily: (saved: SavedMatch, keep: (round: Round) => void) => void;
  readonly closeMatch: () => void;
  /** `round` is the position that the move was chosen for: a move for any other is stale, and dropped. `marks` are saved with it. */
  readonly play: (round: Round, move: Move, marks?: Marks) => Promise<void>;
  /** Leaves the rules recall or a round's summary. */
  readonly goOn: () => Promise<void>;
  readonly markAssisted: () => Promise<void>;
  /** Goes back to before the player's last tile of this round. */
  readonly takeBack: () => Promise<void>;
}

interface Needs {
  readonly database: Database;
  readonly library: Library;
  readonly saver: MatchSaver;
  readonly changes: Changes;
  readonly preferences: Preferences;
  readonly notices: Notices;
}

const CLOSED: Session = { saved: null, saving: false, standings: false, kind: 'match', trouble: null };

export function phaseOf({ saved, saving, standings }: Session): Phase {
  const round = saved?.match.rounds.at(-1);
  if (saving) return 'waiting';
  if (!round) return 'rules';
  if (round.result) return standings ? 'match-over' : 'round-over';
  return round.turn === HUMAN ? 'your-turn' : 'waiting';
}

const lastOwnTile = (round: Round): number =>
  round.history.findLastIndex(({ seat, move }) => seat === HUMAN && isPlacement(move));

export const canTakeBack = (round: Round): boolean => !round.result && lastOwnTile(round) >= 0;

function played(match: Match, round: Round, move: Move): Pick<SavedMatch, 'match'> | null {
  if (liveRound(match) !== round) return null;
  const legal = resolveMove(round, asWritten(move));
  return legal.ok ? { match: playMove(match, legal.value) } : null;
}

export function createSession({ database, library, saver, changes, preferences, notices }: Needs): OpenMatch {
  const useSession = create<Session>(() => CLOSED);
  /** A new object for every opening, so that an answer for an earlier one is dropped. */
  let visit: { id: string } | null = null;
  let keepDaily: ((round: Round) => void) | null = null;
  let lastSave: Promise<unknown> = Promise.resolve();

  function closeMatch(): void {
    visit = null;
    useSession.setState(CLOSED);
  }

  /** Shows the match as it is stored, unless the table is ahead of that. */
  async function load(asked: { id: string }): Promise<void> {
    const stored = await library.fetchMatch(asked.id);
    const { saved, saving } = useSession.getState();
    if (asked !== visit || saving) return;
    if (stored.ok) {
      const { value } = stored;
      if (!saved) useSession.setState({ ...CLOSED, saved: value, standings: matchWinners(value.match) !== null });
      else if (value.revision > saved.revision || value === saver.unsaved.get(value.id))
        useSession.setState({ saved: value });
      return;
    }
    const why = typeof stored.error === 'string' ? stored.error : stored.error.why;
    if (!saved || why === 'deleted') useSession.setState({ ...CLOSED, trouble: stored.error });
    // If this fails the match stays listed, and opening it tells the cause again.
    if (why === 'damaged') await dropSummary(database, asked.id).catch(() => undefined);
  }

  async function openMatch(id: string): Promise<void> {
    if (useSession.getState().saved?.id === id) return;
    closeMatch();
    const asked = (visit = { id });
    const timer = setTimeout(() => {
      const { saved, trouble } = useSession.getState();
      if (asked === visit && !saved && !trouble) useSession.setState({ trouble: 'waiting' });
    }, WAITING_AFTER_MS);
    await load(asked);
    clearTimeout(timer);
  }

  /** Applies a change to the open match, unless another is still being saved. Resolves to whether it was overtaken. */
  async function update(change: (saved: SavedMatch) => Partial<SavedMatch> | null): Promise<boolean> {
    const { saved, saving, kind } = useSession.getState();
    const changed = saved && !saving && change(saved);
    if (!changed) return false;
    const next = { ...saved, ...changed, updatedAt: Date.now() };
    const updating = visit;
    useSession.setState({ saving: true });
    if (kind === 'daily') keepDaily?.(at(next.match.rounds, 0));
    const result = kind === 'match' ? await (lastSave = saver.save(next)) : ok({ saved: next, overtaken: false });
    if (updating !== visit) return false;
    if (!result.ok) {
      useSession.setState({ ...CLOSED, trouble: { why: 'deleted', key: saved.id } });
      return false;
    }
    if (visit) visit.id = result.value.saved.id;
    useSession.setState({ saved: result.value.saved, saving: false });
    return result.value.overtaken;
  }

  changes.useLibrary.subscribe(({ id }) => {
    const asked = visit;
    if (asked && (id === asked.id || id === ANY_MATCH)) void lastSave.then(() => load(asked));
  });

  async function markAssisted(): Promise<void> {
    const asked = visit;
    // Unlike a move, the mark must not be dropped because something else was saved first.
    while (asked === visit && useSession.getState().saved?.details.assisted === false) {
      if (useSession.getState().saving) await lastSave;
      else await update(asAssisted);
    }
  }

  return {
    useSession,
    openMatch,
    closeMatch,
    markAssisted,
    openLesson(saved) {
      visit = null;
      useSession.setState({ ...CLOSED, saved, kind: 'guide' });
    },
    openDaily(saved, keep) {
      visit = null;
      keepDaily = keep;
      useSession.setState({ ...CLOSED, saved, kind: 'daily', standings: !liveRound(saved.match) });
    },
    async play(round, move, marks) {
      const overtaken = await update((saved) => {
        const moved = played(saved.match, round, move);
        return moved && marks ? { ...moved, marks: { ...saved.marks, ...marks } } : moved;
      });
      if (overtaken && round.turn === HUMAN) notices.notify({ kind: 'other-tab' });
      const { saved, kind } = useSession.getState();
      const milestone = kind === 'guide' ? 'guideSeen' : 'hasPlayed';
      if (saved?.match.rounds[0]?.result && !preferences.useProgress.getState()[milestone]) {
        preferences.changeProgress({ [milestone]: true });
      }
    },
    async goOn() {
      const { saved, kind } = useSession.getState();
      const match = saved?.match;
      if (!match || liveRound(match) || isAtRoundLimit(match)) return;
      if (matchWinners(match) || kind === 'daily') return useSession.setState({ standings: true });
      await update(({ details }) => ({
        match: dealRound(match, dealFor(details.seed, match.rounds.length, match.rules)),
      }));
    },
    async takeBack() {
      await update((saved) => {
        const round = liveRound(saved.match);
        if (!round || !canTakeBack(round)) return null;
        return { ...asAssisted(saved), match: withRound(saved.match, rewind(round, lastOwnTile(round))) };
      });
    },
  };
}
