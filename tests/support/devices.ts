import 'fake-indexeddb/auto';
import { expect, vi } from 'vitest';
import { create } from 'zustand';
import type { Match } from '../../src/engine';
import { REAL_CLOCK } from '../../src/state/clock';
import { createState } from '../../src/state/state';
import { createTransfer } from '../../src/state/transfer';
import type { SavedMatch } from '../../src/storage/entry';
import { REGISTRY, type Registry } from '../../src/storage/registry';
import { savedOf } from './library';

function memoryStorage(): Storage {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

/** A browser profile with a database and a localStorage of its own, in which tabs can be opened. */
export function newDevice() {
  const databaseName = crypto.randomUUID();
  const localStorage = memoryStorage();
  const listeners = new Set<(id: string) => void>();

  /** A `deaf` tab misses what the others tell it, as a frozen one does. */
  function openTab({
    registry = REGISTRY as Registry,
    deaf = false,
    clock = REAL_CLOCK,
    afterPaint = (work: () => void) => void setTimeout(work),
  } = {}) {
    let own: (id: string) => void;
    const stores = createState({
      registry,
      databaseName,
      localStorage: () => localStorage,
      clock,
      onDocumentChange: () => undefined,
      tellOtherTabs: (id) => listeners.forEach((listener) => listener !== own && listener(id)),
      onOtherTab: (listener) => void (deaf || listeners.add((own = listener))),
      afterPaint,
      askToPersist: () => undefined,
      persistedStore: create<boolean | null>(() => false),
      workers: new Proxy({}, { get: (_, name) => () => expect.unreachable(`No test here needs ${String(name)}`) }),
    });
    const restoreLargeBackup = vi.fn<Parameters<typeof createTransfer>[1]>();
    const transfer = createTransfer(stores, restoreLargeBackup);
    const notices = () => stores.notices.noticesStore.getState().notices;
    const store = (saved: SavedMatch) => (stores.saver.save(saved), stores.saver.flush());

    return {
      ...stores,
      ...transfer,
      restoreLargeBackup,
      shown: () => stores.session.sessionStore.getState(),
      told: () => notices().map(({ kind }) => kind),
      lastNotice: () => notices().at(-1),
      put: (id: string, match: Match, changes: Partial<SavedMatch> = {}) =>
        store({ ...savedOf(id, match), ...changes }),
      store,
      async get(id: string) {
        const stored = await stores.library.fetchMatch(id);
        return stored.ok ? stored.value : expect.unreachable(JSON.stringify(stored.error));
      },
      backUp: async () => (await transfer.makeBackup())!.text(),
      /** Resolves to the notice that it ends with. */
      async restore(text: string) {
        await transfer.importFiles([new File([text], 'backup.json')], 'backup');
        return notices().findLast(({ kind }) => kind !== 'cannot-save');
      },
    };
  }

  return { databaseName, localStorage, openTab };
}

export type Tab = ReturnType<ReturnType<typeof newDevice>['openTab']>;

export const newTab = () => newDevice().openTab();

/** Makes a method of every object store throw, until the returned function is called. */
export function refuse(method: 'put' | 'get' | 'getAll' | 'getAllKeys' | 'delete') {
  const spy = vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
    throw new DOMException('Refused', 'UnknownError');
  });
  return () => spy.mockRestore();
}
