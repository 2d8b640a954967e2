import { create } from 'zustand';
import {
  asWritten,
  dealFor,
  dealRound,
  HUMAN,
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
import type { SavedMatch } from '../storage/entry';
import { dropSummary } from '../storage/matches';
import type { SetAside } from '../storage/version';
import { fetchMatch, keep, onSavedElsewhere, unsaved } from './keeper';
import { notify } from './notices';
import { changeProgress, useProgress } from './preferences';
import type { Store } from './store';

export type { SavedMatch } from '../storage/entry';

export type Phase = 'rules' | 'your-turn' | 'waiting' | 'round-over' | 'match-over';

export interface Session {
  readonly saved: SavedMatch | null;
  /** A change is on its way to the disk. It is shown once it is there, so that no move that was seen can be lost. */
  readonly saving: boolean;
  /** The last round's summary is behind the player. */
  readonly standings: boolean;
  /** A lesson is not stored. */
  readonly isLesson: boolean;
  /** Why the match that was asked for is not open. */
  readonly trouble: SetAside | 'missing' | null;
}

const CLOSED: Session = { saved: null, saving: false, standings: false, isLesson: false, trouble: null };

export const useSession: Store<Session> = create<Session>(() => CLOSED);

export function phaseOf({ saved, saving, standings }: Session): Phase {
  const round = saved?.match.rounds.at(-1);
  if (saving) return 'waiting';
  if (!round) return 'rules';
  if (round.result) return standings ? 'match-over' : 'round-over';
  return round.turn === HUMAN ? 'your-turn' : 'waiting';
}

/** Changes with every opening and closing, so that an answer for an earlier one is dropped. */
let visit = 0;

export function closeMatch(): void {
  visit++;
  useSession.setState(CLOSED);
}

export async function openMatch(id: string): Promise<void> {
  if (useSession.getState().saved?.id === id) return;
  closeMatch();
  const opening = visit;
  const stored = await fetchMatch(id);
  if (opening !== visit) return;
  if (stored?.ok)
    return useSession.setState({ saved: stored.value, standings: matchWinners(stored.value.match) !== null });
  useSession.setState({ trouble: stored?.error ?? 'missing' });
  if (stored?.error.why === 'damaged') await dropSummary(id).catch(() => undefined);
}

export function openLesson(saved: SavedMatch): void {
  visit++;
  useSession.setState({ ...CLOSED, saved, isLesson: true });
}

/** Applies a change to the open match, unless another is still being saved. `change` answers null to decline. */
async function update(change: (saved: SavedMatch) => Partial<SavedMatch> | null): Promise<boolean> {
  const { saved, saving, isLesson } = useSession.getState();
  const changes = saved && !saving && change(saved);
  if (!changes) return false;
  const next = { ...saved, ...changes, updatedAt: Date.now() };
  const updating = visit;
  useSession.setState({ saving: true });
  const kept = isLesson ? { saved: next, overtaken: false } : await keep(next);
  if (updating === visit) useSession.setState({ saved: kept.saved, saving: false });
  return kept.overtaken;
}

function played(match: Match, round: Round, move: Move): Pick<SavedMatch, 'match'> | null {
  if (liveRound(match) !== round) return null;
  const legal = resolveMove(round, asWritten(move));
  return legal.ok ? { match: playMove(match, legal.value) } : null;
}

/** `round` is the position that the move was chosen for: a move for any other is stale, and dropped. */
export async function play(round: Round, move: Move): Promise<void> {
  const overtaken = await update(({ match }) => played(match, round, move));
  if (overtaken && round.turn === HUMAN) notify({ kind: 'other-tab' });
  const { saved, isLesson } = useSession.getState();
  const milestone = isLesson ? 'guideSeen' : 'hasPlayed';
  if (saved?.match.rounds[0]?.result && !useProgress.getState()[milestone]) changeProgress({ [milestone]: true });
}

/** Leaves the rules recall or a round's summary. */
export async function goOn(): Promise<void> {
  const match = useSession.getState().saved?.match;
  if (!match || liveRound(match)) return;
  if (matchWinners(match)) return useSession.setState({ standings: true });
  await update(({ details }) => ({ match: dealRound(match, dealFor(details.seed, match.rounds.length, match.rules)) }));
}

const assisted = ({ details }: SavedMatch): Pick<SavedMatch, 'details'> => ({
  details: { ...details, assisted: true },
});

export async function markAssisted(): Promise<void> {
  await update((saved) => (saved.details.assisted ? null : assisted(saved)));
}

const lastOwnTile = (round: Round): number =>
  round.history.findLastIndex(({ seat, move }) => seat === HUMAN && isPlacement(move));

export const canTakeBack = (round: Round): boolean => !round.result && lastOwnTile(round) >= 0;

/** Goes back to before the player's last tile of this round. */
export async function takeBack(): Promise<void> {
  await update((saved) => {
    const round = liveRound(saved.match);
    if (!round || !canTakeBack(round)) return null;
    return { match: withRound(saved.match, rewind(round, lastOwnTile(round))), ...assisted(saved) };
  });
}

onSavedElsewhere(async (id) => {
  if (useSession.getState().saved?.id !== id || unsaved.has(id)) return;
  const stored = await fetchMatch(id);
  const { saved, saving } = useSession.getState();
  if (stored?.ok && !saving && saved?.id === id && stored.value.revision > saved.revision) {
    useSession.setState({ saved: stored.value });
  }
});
