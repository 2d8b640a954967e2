import { createStore, type StoreApi } from 'zustand';

/** Stands for the id in a change to many matches. */
export const ANY_MATCH = '*';

/** Changes to the saved matches, in this tab or another, so that what is on screen can be read again. */
export interface Changes {
  /** How many there have been, and to which match the last one was. */
  readonly lastChange: StoreApi<{ changes: number; id: string }>;
  readonly announce: (id?: string) => void;
}

export function createChanges(): Changes {
  const lastChange = createStore(() => ({ changes: 0, id: ANY_MATCH }));
  return {
    lastChange,
    announce: (id = ANY_MATCH) => lastChange.setState(({ changes }) => ({ changes: changes + 1, id })),
  };
}
