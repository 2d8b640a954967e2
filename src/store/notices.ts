import { create } from 'zustand';
import type { Refusal } from '../engine';
import type { BackupProblem } from '../storage/backup';
import type { LinkProblem } from './links';
import type { Store } from './store';

/** Things to tell the player, on whichever screen. At most one of each kind is shown. */
export type Notice =
  | { kind: 'cannot-save' }
  | { kind: 'other-tab' }
  | { kind: 'bots-simplified' }
  | { kind: 'offline-ready' }
  | { kind: 'update'; apply: () => void }
  | { kind: 'deleted'; undo: () => Promise<void> }
  | { kind: 'working' }
  | { kind: 'language-failed' }
  | { kind: 'refused'; file: string | null; refusal: Refusal }
  | { kind: 'bad-link' }
  | { kind: 'wrong-link'; problem: LinkProblem }
  | { kind: 'unreadable-file'; file: string }
  | { kind: 'bad-backup'; file: string; problem: BackupProblem }
  | { kind: 'restored'; added: number; known: number };

export const useNotices: Store<{ notices: readonly Notice[] }> = create<{ notices: readonly Notice[] }>(() => ({
  notices: [],
}));

export function dismiss(...kinds: readonly Notice['kind'][]): void {
  const { notices } = useNotices.getState();
  const kept = notices.filter(({ kind }) => !kinds.includes(kind));
  if (kept.length < notices.length) useNotices.setState({ notices: kept });
}

export function notify(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: [...notices.filter(({ kind }) => kind !== notice.kind), notice] }));
}

let hasWarned = false;

/** Said once: a warning on every move would make the game unplayable. */
export function warnCannotSave(): void {
  if (!hasWarned) notify({ kind: 'cannot-save' });
  hasWarned = true;
}

export function savingWorksAgain(): void {
  dismiss('cannot-save');
  hasWarned = false;
}
