import { create } from 'zustand';
import {
  asWritten,
  dealFor,
  dealRound,
  HUMAN,
  isAtRoundLimit,
  isPlacement,
  liveRound,
  matchWinners,
  playMove,
  resolveMove,
  rewind,
  withRound,
  type Match,
  type Move,
  type Round,
} from '../engine';
import type { Database } from '../storage/database';
import { asAssisted, isSameMatch, type Marks, type SavedMatch } from '../storage/entry';
import { dropSummary } from '../storage/matches';
import { ANY_MATCH, type Changes } from './changes';
import { WAITING_AFTER_MS, type Library, type Trouble } from './library';
import type { MatchSaver } from './match-saver';
import type { Preferences } from './preferences';
import type { Store } from './store';

export type Phase = 'rules' | 'your-turn' | 'waiting' | 'round-over' | 'match-over';

export interface Session {
  readonly saved: SavedMatch | null;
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
  readonly openDaily: (saved: SavedMatch, keep: (saved: SavedMatch) => void) => void;
  readonly closeMatch: () => void;
  /** `round` is the position that the move was chosen for: a move for any other is stale, and dropped. `marks` are saved with it. */
  readonly play: (round: Round, move: Move, marks?: Marks) => void;
  /** Leaves the rules recall or a round's summary. */
  readonly goOn: () => void;
  readonly markAssisted: () => void;
  /** Goes back to before the player's last tile of this round. */
  readonly takeBack: () => void;
}

interface Needs {
  readonly database: Database;
  readonly library: Library;
  readonly saver: MatchSaver;
  readonly changes: Changes;
  readonly preferences: Preferences;
}

const CLOSED: Session = { saved: null, standings: false, kind: 'match', trouble: null };

export function phaseOf({ saved, standings }: Session): Phase {
  const round = saved?.match.rounds.at(-1);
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

export function createSession({ database, library, saver, changes, preferences }: Needs): OpenMatch {
  const useSession = create<Session>(() => CLOSED);
  /** A new object for every opening, so that an answer for an earlier one is dropped. */
  let visit: { id: string } | null = null;
  let keepDaily: ((saved: SavedMatch) => void) | null = null;

  function closeMatch(): void {
    visit = null;
    useSession.setState(CLOSED);
  }

  /** Shows the match as it is stored. If the table has moved meanwhile, saving that move will tell of any conflict. */
  async function load(asked: { id: string }): Promise<void> {
    const { saved } = useSession.getState();
    const stored = await library.fetchMatch(asked.id);
    if (asked !== visit || saved !== useSession.getState().saved) return;
    if (stored.ok) {
      const { value } = stored;
      if (!saved) useSession.setState({ ...CLOSED, saved: value, standings: matchWinners(value.match) !== null });
      else if (!isSameMatch(value, saved)) useSession.setState({ saved: value });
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

  /** The change is saved before it is shown, so that no move that was seen can be lost. */
  function update(change: (saved: SavedMatch) => Partial<SavedMatch> | null): void {
    const { saved, kind } = useSession.getState();
    const changed = saved && change(saved);
    if (!changed) return;
    const next = { ...saved, ...changed, updatedAt: Date.now() };
    if (kind === 'daily') keepDaily?.(next);
    if (kind === 'match') saver.save(next);
    useSession.setState({ saved: next });
  }

  changes.useLibrary.subscribe(({ id }) => {
    if (visit && (id === visit.id || id === ANY_MATCH)) void load(visit);
  });

  return {
    useSession,
    openMatch,
    closeMatch,
    markAssisted: () => update((saved) => (saved.details.assisted ? null : asAssisted(saved))),
    openLesson(saved) {
      visit = null;
      useSession.setState({ ...CLOSED, saved, kind: 'guide' });
    },
    openDaily(saved, keep) {
      visit = null;
      keepDaily = keep;
      useSession.setState({ ...CLOSED, saved, kind: 'daily', standings: !liveRound(saved.match) });
    },
    play(round, move, marks) {
      update((saved) => {
        const moved = played(saved.match, round, move);
        return moved && marks ? { ...moved, marks: { ...saved.marks, ...marks } } : moved;
      });
      const { saved, kind } = useSession.getState();
      const milestone = kind === 'guide' ? 'guideSeen' : 'hasPlayed';
      if (saved?.match.rounds[0]?.result && !preferences.useProgress.getState()[milestone]) {
        preferences.changeProgress({ [milestone]: true });
      }
    },
    goOn() {
      const { saved, kind } = useSession.getState();
      const match = saved?.match;
      if (!match || liveRound(match) || isAtRoundLimit(match)) return;
      if (matchWinners(match) || kind === 'daily') return useSession.setState({ standings: true });
      update(({ details }) => ({
        match: dealRound(match, dealFor(details.seed, match.rounds.length, match.rules)),
      }));
    },
    takeBack() {
      update((saved) => {
        const round = liveRound(saved.match);
        if (!round || !canTakeBack(round)) return null;
        return { ...asAssisted(saved), match: withRound(saved.match, rewind(round, lastOwnTile(round))) };
      });
    },
  };
}
