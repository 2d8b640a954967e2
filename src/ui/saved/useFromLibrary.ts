import { useCallback, useEffect, useState } from 'react';
import { fail, type Result } from '../../engine';
import { WAITING_AFTER_MS, type Library, type Trouble } from '../../state/library';
import type { SavedMatch } from '../../storage/entry';
import { useApp } from '../services/app';

/** `loading` lasts a moment at most, and then becomes `waiting`. */
export type Status = 'loading' | 'waiting' | 'failed' | 'ready';

export interface Loaded<Value> {
  readonly status: Status;
  /** Null unless it is ready. */
  readonly value: Value | null;
}

/** What `load` reads from the saved matches, read again when they change. */
export function useFromLibrary<Value>(load: (library: Library) => Promise<Value>): Loaded<Value> {
  const { changes, library } = useApp();
  const [loaded, setLoaded] = useState<Loaded<Value>>({ status: 'loading', value: null });
  useEffect(() => {
    let [isWanted, isLoading, isStale] = [true, false, false];
    const timer = setTimeout(() => setLoaded({ status: 'waiting', value: null }), WAITING_AFTER_MS);

    // One reading at a time: a tab that plays on sends changes faster than a long list loads.
    async function read(): Promise<void> {
      isStale = isLoading;
      if (isLoading) return;
      isLoading = true;
      const next = await load(library).then(
        (value): Loaded<Value> => ({ status: 'ready', value }),
        (): Loaded<Value> => ({ status: 'failed', value: null }),
      );
      isLoading = false;
      clearTimeout(timer);
      if (!isWanted) return;
      setLoaded(next);
      if (isStale) void read();
    }

    void read();
    const stop = changes.lastChange.subscribe(read);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      stop();
    };
  }, [load, changes, library]);
  return loaded;
}

/** One saved match, or why it cannot be shown. Null for the first moment. */
export function useSavedMatch(id: string): Result<SavedMatch, Trouble> | null {
  const { status, value } = useFromLibrary(useCallback((library: Library) => library.fetchMatch(id), [id]));
  return status === 'waiting' ? fail(status) : value;
}
