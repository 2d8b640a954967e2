import { create } from 'zustand';
import type { Store } from './store';

/** Stands for the id in a change to many matches. */
export const ANY_MATCH = '*';

/** Changes to the saved matches, in this tab or another, so that what is on screen can be read again. */
export interface Changes {
  /** How many there have been, and to which match the last one was. */
  readonly useLibrary: Store<{ changes: number; id: string }>;
  readonly announce: (id?: string) => void;
}

export function createChanges(): Changes {
  const useLibrary = create(() => ({ changes: 0, id: ANY_MATCH }));
  return {
    useLibrary,
    announce: (id = ANY_MATCH) => useLibrary.setState(({ changes }) => ({ changes: changes + 1, id })),
  };
}
