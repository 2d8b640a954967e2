import { openDB, unwrap, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction } from 'idb';
import type { Kind, Stored } from './kind';
import type { Registry } from './registry';

export interface Reading {
  /** Its values are `unknown`: what comes off the disk is checked like any outside data. */
  store(kind: Kind): IDBPObjectStore<unknown, string[], string, IDBTransactionMode>;
  get(kind: Kind, id: string): Promise<unknown>;
  keys(kind: Kind): Promise<string[]>;
}

/** Writes are not awaited one by one. If one fails, the whole transaction does. */
export interface Writing extends Reading {
  put(kind: Kind, content: unknown): void;
  delete(kind: Kind, id: string): void;
  /** Says that nothing more comes, which saves the browser a round trip. */
  commit(): void;
}

/** `read` and `write` wait for as long as the database takes to open, and reject when the browser refuses. */
export interface Database {
  readonly registry: Registry;
  read<Value>(work: (reading: Reading) => Promise<Value>): Promise<Value>;
  /** All of the work is stored, or none of it. */
  write<Value>(work: (writing: Writing) => Promise<Value>): Promise<Value>;
  /** For work that play must not wait for: rejects once opening has taken too long. */
  openSoon(): Promise<unknown>;
}

/** Another tab can hold an upgrade for any time, and some browsers never answer. */
export const PATIENCE_MS = 3000;

const indexesOf = (kind: Stored): [string, string | string[]][] => Object.entries(kind.indexes ?? {});

function isComplete(db: IDBPDatabase, kinds: readonly Stored[]): boolean {
  if (!kinds.every(({ name }) => db.objectStoreNames.contains(name))) return false;
  const transaction = unwrap(db).transaction(kinds.map(({ name }) => name));
  return kinds.every((kind) =>
    indexesOf(kind).every(([index]) => transaction.objectStore(kind.name).indexNames.contains(index)),
  );
}

/**
 * Opens the database at whatever version it has, and raises that by one if a store or an index is missing. Nothing is
 * ever removed, so tabs of older and newer releases can share it.
 */
async function connect(name: string, kinds: readonly Stored[], onClose: () => void): Promise<IDBPDatabase> {
  let version: number | undefined;
  for (;;) {
    const db = await openDB(name, version, {
      upgrade(upgraded, _from, _to, transaction) {
        // A failed upgrade is reported by the opening itself.
        transaction.done.catch(() => undefined);
        for (const kind of kinds) {
          if (!upgraded.objectStoreNames.contains(kind.name)) upgraded.createObjectStore(kind.name, { keyPath: 'id' });
          const store = transaction.objectStore(kind.name);
          for (const [index, path] of indexesOf(kind))
            if (!store.indexNames.contains(index)) store.createIndex(index, path);
        }
      },
      blocking(_current, _wanted, event) {
        (event.target as IDBDatabase).close();
        onClose();
      },
      terminated: onClose,
    });
    if (isComplete(db, kinds)) return db;
    version = db.version + 1;
    db.close();
  }
}

function accessTo(transaction: IDBPTransaction<unknown, string[], IDBTransactionMode>): Writing {
  const plain = unwrap(transaction as IDBPTransaction) as IDBTransaction;
  return {
    store: ({ name }) => transaction.objectStore(name),
    get: async ({ name }, id) => transaction.objectStore(name).get(id),
    keys: async ({ name }) => (await transaction.objectStore(name).getAllKeys()) as string[],
    put: ({ name }, content) => void plain.objectStore(name).put(content),
    delete: ({ name }, id) => void plain.objectStore(name).delete(id),
    commit: () => plain.commit(),
  };
}

export function createDatabase(name: string, registry: Registry): Database {
  const kinds = [registry.matches, ...registry.collections];
  const names = kinds.map((kind) => kind.name);
  let connection: { opened: Promise<IDBPDatabase>; since: number } | null = null;

  const forget = (): void => void (connection = null);

  function open(): NonNullable<typeof connection> {
    if (!connection) {
      connection = { opened: connect(name, kinds, forget), since: performance.now() };
      connection.opened.catch(forget);
    }
    return connection;
  }

  async function transact<Value>(mode: IDBTransactionMode, work: (access: Writing) => Promise<Value>): Promise<Value> {
    const db = await open().opened;
    let transaction: IDBPTransaction<unknown, string[], IDBTransactionMode>;
    try {
      transaction = db.transaction(names, mode);
    } catch (error) {
      // Safari can lose a connection without saying so. The next call opens a new one.
      db.close();
      forget();
      throw error;
    }
    const working = work(accessTo(transaction)).catch((error: unknown) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [value] = await Promise.all([working, transaction.done]);
    return value;
  }

  function openSoon(): Promise<unknown> {
    const { opened, since } = open();
    let timer: ReturnType<typeof setTimeout>;
    const late = new Promise((_, reject) => {
      timer = setTimeout(
        () => reject(new Error('The database does not answer')),
        Math.max(0, since + PATIENCE_MS - performance.now()),
      );
    });
    return Promise.race([opened, late]).finally(() => clearTimeout(timer));
  }

  return {
    registry,
    read: (work) => transact('readonly', work),
    write: (work) => transact('readwrite', work),
    openSoon,
  };
}
