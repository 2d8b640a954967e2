import * as v from 'valibot';
import { isObject } from '../engine';
import { allItems } from './collections';
import type { Database, Writing } from './database';
import { toEntry, type SavedMatch } from './entry';
import { readItem, toContent, type Collection, type Content, type Kind } from './kind';
import { SUMMARIES } from './summary';

export const KEEP_DELETED_DAYS = 30;
const KEEP_DELETED_MS = KEEP_DELETED_DAYS * 24 * 60 * 60 * 1000;

export interface Deleted {
  readonly id: string;
  readonly deletedAt: number;
  /** What each store held of the match, by the store's name. */
  readonly parts: Content;
}

export const DELETED: Collection<Deleted> = {
  name: 'deleted',
  migrations: [],
  ofMatch: false,
  schema: v.object({ id: v.string(), deletedAt: v.number(), parts: v.record(v.string(), v.unknown()) }),
};

const partsOfAMatch = ({ registry }: Database): Kind[] => [
  registry.matches,
  ...registry.collections.filter(({ ofMatch }) => ofMatch),
];

export async function getDeleted(writing: Pick<Writing, 'get'>, id: string): Promise<Deleted | null> {
  const deleted = readItem(DELETED, await writing.get(DELETED, id));
  return deleted.ok ? deleted.value : null;
}

/** Keeps a position of a match that is deleted, without bringing the match back. */
export function putDeleted(db: Database, writing: Writing, saved: SavedMatch, earlier: Deleted | null): void {
  const { matches } = db.registry;
  const replaced = earlier?.parts[matches.name];
  const entry = toEntry(saved, matches, isObject(replaced) ? replaced : {});
  const parts = { ...earlier?.parts, [matches.name]: entry, [SUMMARIES.name]: undefined };
  const deleted: Deleted = { id: saved.id, deletedAt: earlier?.deletedAt ?? Date.now(), parts };
  writing.put(DELETED, toContent(DELETED, deleted));
}

/** Moves a match with all its parts to the recently deleted. */
export function deleteMatch(db: Database, id: string): Promise<void> {
  const kinds = partsOfAMatch(db);
  return db.write(async (writing) => {
    const contents = await Promise.all(kinds.map((kind) => writing.get(kind, id)));
    if (contents.every((content) => content === undefined)) return;
    const parts = Object.fromEntries(kinds.map(({ name }, index) => [name, contents[index]]));
    // A review that ended after an earlier deletion is all that is left here: it must not replace the match.
    if (parts[db.registry.matches.name] !== undefined) {
      const deleted: Deleted = { id, deletedAt: Date.now(), parts };
      writing.put(DELETED, toContent(DELETED, deleted));
    }
    for (const kind of kinds) writing.delete(kind, id);
  });
}

export function putBack(db: Database, writing: Writing, { id, parts }: Deleted): void {
  for (const kind of partsOfAMatch(db)) if (parts[kind.name] !== undefined) writing.put(kind, parts[kind.name]);
  writing.delete(DELETED, id);
}

export function bringBack(db: Database, id: string): Promise<void> {
  return db.write(async (writing) => {
    const [deleted, live] = await Promise.all([getDeleted(writing, id), writing.get(db.registry.matches, id)]);
    if (deleted && live === undefined) putBack(db, writing, deleted);
  });
}

export function deleteForGood(db: Database, ids: readonly string[]): Promise<void> {
  return db.write(async (writing) => ids.forEach((id) => writing.delete(DELETED, id)));
}

/** Latest first. Removes those whose time is up, and leaves out any that a tab of release 1.0 has stored again. */
export async function recentlyDeleted(db: Database): Promise<Deleted[]> {
  const all = await allItems(db, DELETED);
  if (all.length === 0) return all;
  const live = new Set(await db.read((reading) => reading.keys(db.registry.matches)));
  const isOver = ({ deletedAt }: Deleted): boolean => Date.now() - deletedAt > KEEP_DELETED_MS;
  const over = all.filter(isOver).map(({ id }) => id);
  // If they cannot be removed now, they will be the next time. The list is true either way.
  if (over.length > 0) await deleteForGood(db, over).catch(() => undefined);
  return all.filter((each) => !isOver(each) && !live.has(each.id)).sort((a, b) => b.deletedAt - a.deletedAt);
}
