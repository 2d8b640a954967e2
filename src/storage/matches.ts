import { fail, isObject, ok, type Result } from '../engine';
import { allItems } from './collections';
import type { Database, Writing } from './database';
import { getDeleted, putDeleted } from './deleted';
import { readEntry, toEntry, type SavedMatch } from './entry';
import { migrate, type Content, type SetAside } from './kind';
import { SUMMARIES, summarise, type Summary } from './summary';

/** The saved matches. Every function here rejects when the browser refuses to store or read. */

export type ReadEntry = Result<SavedMatch, SetAside>;

export type Loaded = Result<SavedMatch, SetAside | 'missing' | { why: 'deleted'; key: string }>;

export async function loadMatch(db: Database, id: string): Promise<Loaded> {
  const [content, deleted] = await db.read((reading) =>
    Promise.all([reading.get(db.registry.matches, id), getDeleted(reading, id)]),
  );
  if (content !== undefined) return readEntry(db.registry.matches, content);
  return fail(deleted ? { why: 'deleted', key: id } : 'missing');
}

/** Writes the next revision. The entry and its summary always change together. */
function putMatch(db: Database, writing: Writing, saved: SavedMatch, earlier: Content): SavedMatch {
  const next = { ...saved, revision: saved.revision + 1 };
  const summary = summarise(next);
  writing.put(db.registry.matches, toEntry(next, db.registry.matches, earlier));
  if (summary) writing.put(SUMMARIES, summary);
  else writing.delete(SUMMARIES, saved.id);
  writing.commit();
  return next;
}

export type NotSaved =
  | { why: 'overtaken'; stored: ReadEntry }
  /** `isKept` says that the position went to the recently deleted. It does not if the match had moved on before. */
  | { why: 'deleted'; isKept: boolean };

/** Writes the next revision, unless another tab has written or deleted the match in the meantime. */
export function saveMatch(db: Database, saved: SavedMatch): Promise<Result<SavedMatch, NotSaved>> {
  const { matches } = db.registry;
  return db.write<Result<SavedMatch, NotSaved>>(async (writing) => {
    const stored = await writing.get(matches, saved.id);
    if (stored === undefined && saved.revision > 0) {
      const deleted = await getDeleted(writing, saved.id);
      const entry = deleted?.parts[matches.name];
      const isKept = !isObject(entry) || entry.revision === saved.revision;
      if (isKept) putDeleted(db, writing, { ...saved, revision: saved.revision + 1 }, deleted);
      return fail({ why: 'deleted', isKept });
    }
    const earlier = stored === undefined ? ok<Content>({ revision: 0 }) : migrate(matches, stored);
    if (earlier.ok && earlier.value.revision === saved.revision) return ok(putMatch(db, writing, saved, earlier.value));
    return fail({ why: 'overtaken', stored: readEntry(matches, stored) });
  });
}

/** Changes a match as it is stored now, whoever wrote it last. */
export function amendMatch(db: Database, id: string, change: (saved: SavedMatch) => SavedMatch): Promise<void> {
  return db.write(async (writing) => {
    const content = migrate(db.registry.matches, await writing.get(db.registry.matches, id));
    if (!content.ok) return;
    const stored = readEntry(db.registry.matches, content.value);
    if (stored.ok) putMatch(db, writing, change(stored.value), content.value);
  });
}

/** The entries of all unfinished matches, not yet replayed. */
export const unfinishedEntries = (db: Database): Promise<unknown[]> =>
  db.read(async (reading) => reading.store(db.registry.matches).index('status').getAll('open'));

const hasRounds = (content: unknown): boolean =>
  isObject(content) &&
  isObject(content.record) &&
  Array.isArray(content.record.rounds) &&
  content.record.rounds.length > 0;

/** The dealt, unfinished matches from the latest back to the first that can be continued. Those dated after `now` come last. */
export function latestUnfinished(
  db: Database,
  now: number,
  canContinue: (saved: SavedMatch) => boolean,
): Promise<ReadEntry[]> {
  const past = IDBKeyRange.bound(['open', 0], ['open', now]);
  const future = IDBKeyRange.bound(['open', now], ['open', Infinity], true);
  return db.read(async (reading) => {
    const index = reading.store(db.registry.matches).index('recent');
    const latest: ReadEntry[] = [];
    for (const range of [past, future]) {
      for (let cursor = await index.openCursor(range, 'prev'); cursor; cursor = await cursor.continue()) {
        if (!hasRounds(cursor.value)) continue;
        const entry = readEntry(db.registry.matches, cursor.value);
        latest.push(entry);
        if (entry.ok && canContinue(entry.value)) return latest;
      }
    }
    return latest;
  });
}

export interface Finished {
  readonly summaries: Summary[];
  /** Entries that have no summary and are not listed as unfinished, and turn out to be unreadable. */
  readonly unreadable: SetAside[];
}

/** Also looks at every entry that no list would show, and makes its summary again if that is all it lacks. */
export async function finishedMatches(db: Database): Promise<Finished> {
  const { matches } = db.registry;
  const [all, unfinished] = await db.read(async (reading) => {
    const open = reading.store(matches).index('status');
    return Promise.all([reading.keys(matches), (async () => open.getAllKeys('open'))()]);
  });
  const summaries = await allItems(db, SUMMARIES);
  const listed = new Set([...unfinished, ...summaries.map(({ id }) => id)]);
  const unreadable: SetAside[] = [];
  for (const id of all.filter((key) => !listed.has(key))) {
    const stored = await loadMatch(db, id);
    if (!stored.ok) {
      if (stored.error !== 'missing' && stored.error.why !== 'deleted') unreadable.push(stored.error);
      continue;
    }
    const summary = summarise(stored.value);
    if (!summary) {
      await amendMatch(db, id, (saved) => saved);
      continue;
    }
    summaries.push(summary);
    // Stored only to spare the next replay, so the list is true even if this fails.
    await db.write(async (writing) => writing.put(SUMMARIES, summary)).catch(() => undefined);
  }
  return { summaries, unreadable };
}

/** A summary of a damaged entry would list a match that cannot be opened. */
export const dropSummary = (db: Database, id: string): Promise<void> =>
  db.write(async (writing) => writing.delete(SUMMARIES, id));
