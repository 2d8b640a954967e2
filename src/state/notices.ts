import { createStore, type StoreApi } from 'zustand';
import type { Refusal } from '../engine';
import type { LinkProblem } from '../links/new-match';
import type { BackupProblem } from '../storage/backup';
import type { Restored } from '../storage/restore';

/** Why `master` cannot move: its weights are not here, the browser cannot run it, or its worker fails. */
export type MasterTrouble = 'missing' | 'unsupported' | 'stopped';

/** Things to tell the player, on whichever screen. At most one of each kind is shown. */
export type Notice =
  | { kind: 'cannot-save' }
  | { kind: 'not-done' }
  | { kind: 'other-tab' }
  | { kind: 'bots-simplified' }
  | { kind: 'master-fetching'; share: number }
  | { kind: 'master-trouble'; trouble: MasterTrouble; retry: () => void }
  | { kind: 'update'; apply: () => void }
  | { kind: 'deleted'; id: string }
  | { kind: 'shared'; id: string }
  | { kind: 'working'; task: 'backup' | 'restore'; share: number }
  | { kind: 'language-failed' }
  | { kind: 'refused'; file: string | null; refusal: Refusal }
  | { kind: 'bad-link' }
  | { kind: 'wrong-link'; problem: LinkProblem }
  | { kind: 'unreadable-file'; file: string }
  | { kind: 'large-file'; file: string; refusal: Refusal }
  | { kind: 'no-backup' }
  | { kind: 'file-ready'; wasClosed: boolean; save: () => void }
  | { kind: 'bad-backup'; file: string; problem: BackupProblem }
  | { kind: 'restored'; counts: Restored; damaged: number; hasUnknownParts: boolean; hasSpareTable: boolean };

/** Whether something exists only in this page's memory, so that a reload would lose it. */
export const isAtRisk = (notices: readonly Notice[]): boolean => notices.some(({ kind }) => kind === 'cannot-save');

export interface Notices {
  readonly noticesStore: StoreApi<{ notices: readonly Notice[] }>;
  readonly notify: (notice: Notice) => void;
  readonly dismiss: (...kinds: readonly Notice['kind'][]) => void;
}

export function createNotices(): Notices {
  const noticesStore = createStore<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

  function dismiss(...kinds: readonly Notice['kind'][]): void {
    const { notices } = noticesStore.getState();
    const kept = notices.filter(({ kind }) => !kinds.includes(kind));
    if (kept.length < notices.length) noticesStore.setState({ notices: kept });
  }

  function notify(notice: Notice): void {
    noticesStore.setState(({ notices }) => ({
      notices: [...notices.filter(({ kind }) => kind !== notice.kind), notice],
    }));
  }

  return { noticesStore, notify, dismiss };
}
