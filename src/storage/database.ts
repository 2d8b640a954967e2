import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { toEntry, type SavedMatch } from './entry';
import { summarise } from './summary';

/** Values are `unknown`: what comes off the disk is checked like any outside data. */
interface Schema extends DBSchema {
  matches: { key: string; value: unknown; indexes: { status: string } };
  summaries: { key: string; value: unknown };
  reviews: { key: string; value: unknown };
}

type Stores = ['matches', 'summaries', 'reviews'];
export type Writing = IDBPTransaction<Schema, Stores, 'readwrite'>;

/** Some browsers never answer, rather than refuse. */
const OPEN_PATIENCE_MS = 3000;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

const forget = (): void => (connection = undefined);

async function connect(): Promise<IDBPDatabase<Schema>> {
  // No version is asked for, so a database that a later release has extended still opens.
  return openDB<Schema>('dominoes', undefined, {
    upgrade(created) {
      created.createObjectStore('matches', { keyPath: 'id' }).createIndex('status', 'status');
      created.createObjectStore('summaries', { keyPath: 'id' });
      created.createObjectStore('reviews', { keyPath: 'id' });
    },
    blocking(_current, _blocked, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
}

export function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The database does not answer')), OPEN_PATIENCE_MS);
    const opening = connect();
    opening
      .then((opened) => {
        // A late answer serves the calls that are still to come.
        connection = opening;
        resolve(opened);
      })
      .catch((error: unknown) => {
        forget();
        reject(error);
      })
      .finally(() => clearTimeout(timer));
  });
  return connection;
}

/** All of the work is stored, or none of it. */
export async function write<Value>(work: (writing: Writing) => Promise<Value>): Promise<Value> {
  const writing = (await database()).transaction<Stores, 'readwrite'>(['matches', 'summaries', 'reviews'], 'readwrite');
  const guarded = work(writing).catch((error: unknown) => {
    if (!writing.error) writing.abort();
    throw error;
  });
  const [value] = await Promise.all([guarded, writing.done]);
  return value;
}

/** The entry and its summary always change together. */
export function putMatch(writing: Writing, saved: SavedMatch): Promise<unknown> {
  const summary = summarise(saved);
  const summaries = writing.objectStore('summaries');
  return Promise.all([
    writing.objectStore('matches').put(toEntry(saved)),
    summary ? summaries.put(summary) : summaries.delete(saved.id),
  ]);
}
