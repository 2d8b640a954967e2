import { write } from '../../src/storage/database';
import { completeDetails, type SavedMatch } from '../../src/storage/entry';
import type { Match } from '../../src/engine';

export const savedOf = (id: string, match: Match): SavedMatch => ({
  id,
  revision: 0,
  createdAt: 1000,
  updatedAt: 2000,
  match,
  details: completeDetails(match.rules, {}, `seed of ${id}`),
});

export const emptyDatabase = () =>
  write((writing) => Promise.all([...writing.objectStoreNames].map((name) => writing.objectStore(name).clear())));

export const putRaw = (content: object) => write((writing) => writing.objectStore('matches').put(content));
