import type { Match } from '../../src/engine';
import { createDatabase, type Database } from '../../src/storage/database';
import { completeDetails, type SavedMatch } from '../../src/storage/entry';
import { REGISTRY } from '../../src/storage/registry';

export const savedOf = (id: string, match: Match): SavedMatch => ({
  id,
  revision: 0,
  createdAt: 1000,
  updatedAt: 2000,
  match,
  details: completeDetails(match.rules, {}, `seed of ${id}`),
});

/** A connection of the tests' own to the app's database. */
export const appDatabase = createDatabase('dominoes', REGISTRY);

export const emptyDatabase = () =>
  appDatabase.write((writing) =>
    Promise.all([REGISTRY.matches, ...REGISTRY.collections].map((kind) => writing.store(kind).clear!())),
  );

export const putRaw = (db: Database, content: object) =>
  db.write(async (writing) => writing.put(db.registry.matches, content));
