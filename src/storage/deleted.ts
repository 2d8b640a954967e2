import * as v from 'valibot';
import { isObject } from '../engine';
import { allItems, changeItem } from './collections';
import type { Database, Writing } from './database';
import { toEntry, type SavedMatch } from './entry';
import { readItem, toContent, type Collection, type Content, type Kind } from './kind';
import { SUMMARIES, type Summary } from './summary';

export const KEEP_DELETED_DAYS = 30;
const DAY_MS = 86_400_000;

/** A clock may be wrong, so however far it has moved since it was last read, that counts for a week at most. */
const LONGEST_STEP_DAYS = 7;

export interface Deleted {
  readonly id: string;
  readonly deletedAt: number;
  /** How long it is known to have been here, as of `countedAt`. */
  readonly days?: number | undefined;
  readonly countedAt?: number | undefined;
  /** What each store held of the match, by the store's name. For a document that was set aside, its `text`. */
  readonly parts: Content;
}

export const DELETED: Collection<Deleted> = {
  name: 'deleted',
  migrations: [],
  ofMatch: false,
  schema: v.object({
    id: v.string(),
    deletedAt: v.number(),
    days: v.optional(v.number()),
    countedAt: v.optional(v.number()),
    parts: v.record(v.string(), v.unknown()),
  }),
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

export const keepDeletedText = (db: Database, id: string, text: unknown): Promise<void> =>
  changeItem(db, DELETED, id, () => ({ id, deletedAt: Date.now(), parts: { text } }));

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

/** Counts the days that have passed, and removes what has been here long enough both by that count and by its date. */
async function ageDeleted(writing: Writing, id: string, now: number): Promise<void> {
  const deleted = await getDeleted(writing, id);
  if (!deleted) return;
  const { deletedAt, countedAt = deletedAt, days: before = 0 } = deleted;
  const days = before + Math.min(Math.max(0, now - countedAt) / DAY_MS, LONGEST_STEP_DAYS);
  const aged: Deleted = { ...deleted, days, countedAt: now };
  if (Math.min(days, (now - deletedAt) / DAY_MS) > KEEP_DELETED_DAYS) writing.delete(DELETED, id);
  else writing.put(DELETED, toContent(DELETED, aged));
}

/** Latest first. Leaves out any that a tab of release 1.0 has stored again. */
export async function recentlyDeleted(db: Database): Promise<Deleted[]> {
  const [all, now] = [await allItems(db, DELETED), Date.now()];
  if (all.length === 0) return all;
  const due = all.filter(({ deletedAt, countedAt = deletedAt }) => Math.abs(now - countedAt) >= DAY_MS);
  // If this fails they only stay a little longer.
  if (due.length > 0)
    await db.write((writing) => Promise.all(due.map(({ id }) => ageDeleted(writing, id, now)))).catch(() => undefined);
  const [live, left] = await db.read((reading) =>
    Promise.all([db.registry.matches, DELETED].map(async (kind) => new Set(await reading.keys(kind)))),
  );
  return all.filter(({ id }) => left?.has(id) && !live?.has(id)).sort((a, b) => b.deletedAt - a.deletedAt);
}

/** The summaries of the finished matches among them. */
export const deletedSummaries = async (db: Database): Promise<Summary[]> =>
  (await allItems(db, DELETED)).flatMap(({ parts }) => {
    const summary = readItem(SUMMARIES, parts[SUMMARIES.name]);
    return summary.ok ? [summary.value] : [];
  });
