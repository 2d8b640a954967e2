import { createStore, type StoreApi } from 'zustand';
import {
  asWritten,
  dealFor,
  dealRound,
  HUMAN,
  isAtRoundLimit,
  isPlacement,
  liveRound,
  matchWinners,
  newMatch,
  playMove,
  resolveMove,
  rewind,
  scoresInStars,
  withRound,
  type Match,
  type Move,
  type Round,
} from '../engine';
import { asAssisted, isSameMatch, type Flags, type SavedMatch } from '../storage/entry';
import { dropSummary } from '../storage/matches';
import type { Settings } from '../storage/settings';
import { ANY_MATCH } from './changes';
import { WAITING_AFTER_MS, type Library, type Trouble } from './library';
import type { MatchSaver } from './match-saver';
import type { Base } from './platform';
import type { Preferences } from './preferences';

/** How a kind of play is run and kept. The page adds what it shows and allows: see `ui/round/mode.ts`. */
export interface Conduct {
  /** Gets each change before it is shown. Without it the match is stored among the others. */
  readonly keep?: (saved: SavedMatch) => void;
  readonly isOneRound: boolean;
  /** What it plays by, whatever the player has chosen. */
  readonly settings?: Partial<Settings>;
  /** What is noted as progress once its first round is over. */
  readonly milestone: 'hasPlayed' | 'guideSeen';
}

export const STORED_MATCH: Conduct = { isOneRound: false, milestone: 'hasPlayed' };

export interface Session {
  readonly saved: SavedMatch | null;
  readonly conduct: Conduct;
  /** Why the match that was asked for is not open. */
  readonly trouble: Trouble | null;
}

/** The match on the table, and all that can be done to it. */
export interface OpenMatch {
  readonly sessionStore: StoreApi<Session>;
  readonly openMatch: (id: string) => Promise<void>;
  /** Puts a match on the table that is not among the stored ones. */
  readonly openApart: (saved: SavedMatch, conduct: Conduct) => void;
  readonly closeMatch: () => void;
  /** `round` is the position that the move was chosen for: a move for any other is stale, and dropped. `marks` are saved with it. */
  readonly play: (round: Round, move: Move, marks?: Flags) => void;
  /** Deals the next round, if there is one to come. */
  readonly deal: () => void;
  /** Only before the first deal. */
  readonly changeTarget: (target: number) => void;
  readonly markAssisted: () => void;
  /** Goes back to before the player's last tile of this round. */
  readonly takeBack: () => void;
}

const CLOSED: Session = { saved: null, conduct: STORED_MATCH, trouble: null };

const lastOwnTile = (round: Round): number =>
  round.history.findLastIndex(({ seat, move }) => seat === HUMAN && isPlacement(move));

export const canTakeBack = (round: Round): boolean => !round.result && lastOwnTile(round) >= 0;

function played(match: Match, round: Round, move: Move): Pick<SavedMatch, 'match'> | null {
  if (liveRound(match) !== round) return null;
  const legal = resolveMove(round, asWritten(move));
  return legal.ok ? { match: playMove(match, legal.value) } : null;
}

export function createSession(base: Base, library: Library, saver: MatchSaver, preferences: Preferences): OpenMatch {
  const sessionStore = createStore<Session>(() => CLOSED);
  /** A new object for every opening, so that an answer for an earlier one is dropped. */
  let visit: { id: string } | null = null;

  function closeMatch(): void {
    visit = null;
    sessionStore.setState(CLOSED);
  }

  /** Shows the match as it is stored. If the table has moved meanwhile, saving that move will tell of any conflict. */
  async function load(asked: { id: string }): Promise<void> {
    const { saved } = sessionStore.getState();
    const stored = await library.fetchMatch(asked.id);
    if (asked !== visit || saved !== sessionStore.getState().saved) return;
    if (stored.ok) {
      const { value } = stored;
      if (!saved) sessionStore.setState({ ...CLOSED, saved: value });
      else if (!isSameMatch(value, saved)) sessionStore.setState({ saved: value });
      return;
    }
    const why = typeof stored.error === 'string' ? stored.error : stored.error.why;
    if (!saved || why === 'deleted') sessionStore.setState({ ...CLOSED, trouble: stored.error });
    // If this fails the match stays listed, and opening it tells the cause again.
    if (why === 'damaged') await dropSummary(base.database, asked.id).catch(() => undefined);
  }

  async function openMatch(id: string): Promise<void> {
    if (sessionStore.getState().saved?.id === id) return;
    closeMatch();
    const asked = (visit = { id });
    const timer = setTimeout(() => {
      const { saved, trouble } = sessionStore.getState();
      if (asked === visit && !saved && !trouble) sessionStore.setState({ trouble: 'waiting' });
    }, WAITING_AFTER_MS);
    await load(asked);
    clearTimeout(timer);
  }

  /** The change is saved before it is shown, so that no move that was seen can be lost. */
  function update(change: (saved: SavedMatch) => Partial<SavedMatch> | null): void {
    const { saved, conduct } = sessionStore.getState();
    const changed = saved && change(saved);
    if (!changed) return;
    const next = { ...saved, ...changed, updatedAt: Date.now() };
    (conduct.keep ?? saver.save)(next);
    sessionStore.setState({ saved: next });
  }

  base.changes.lastChange.subscribe(({ id }) => {
    if (visit && (id === visit.id || id === ANY_MATCH)) void load(visit);
  });

  return {
    sessionStore,
    openMatch,
    closeMatch,
    changeTarget: (target) =>
      update(({ match }) => (match.rounds.length > 0 ? null : { match: newMatch({ ...match.rules, target }) })),
    markAssisted: () => update((saved) => (saved.details.assisted ? null : asAssisted(saved))),
    openApart(saved, conduct) {
      visit = null;
      sessionStore.setState({ ...CLOSED, saved, conduct });
    },
    play(round, move, marks) {
      update((saved) => {
        const moved = played(saved.match, round, move);
        return moved && marks ? { ...moved, marks: { ...saved.marks, ...marks } } : moved;
      });
      const { saved, conduct } = sessionStore.getState();
      const { milestone } = conduct;
      const isReached = saved?.match.rounds[0]?.result && !preferences.progressStore.getState()[milestone];
      // A child's round says nothing of the player whose Home it is.
      if (isReached && !scoresInStars(round.rules)) {
        preferences.changeProgress({ [milestone]: true });
      }
    },
    deal() {
      const match = sessionStore.getState().saved?.match;
      if (!match || liveRound(match) || matchWinners(match) || isAtRoundLimit(match)) return;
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
