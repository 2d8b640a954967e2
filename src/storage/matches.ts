import { fail, isObject, ok, toRecord, type Result } from '../engine';
import { allItems } from './collections';
import type { Database, Writing } from './database';
import { getDeleted, putDeleted } from './deleted';
import { isSameMatch, nextCopyId, playTextOf, readEntry, toEntry, type SavedMatch } from './entry';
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

/** The entry and its summary always change together. */
function putMatch(db: Database, writing: Writing, saved: SavedMatch, earlier: Content): void {
  const summary = summarise(saved);
  writing.put(db.registry.matches, toEntry(saved, db.registry.matches, earlier));
  if (summary) writing.put(SUMMARIES, summary);
  else writing.delete(SUMMARIES, saved.id);
}

/** One match that two tabs have written: the further, with the marks of both. Null if they have parted ways. */
function joined(stored: SavedMatch, saved: SavedMatch): SavedMatch | null {
  const [theirs, ours] = [playTextOf(toRecord(stored.match)), playTextOf(toRecord(saved.match))];
  const further = theirs.startsWith(ours) ? stored : ours.startsWith(theirs) ? saved : null;
  const marks = (saved.marks ?? stored.marks) && { marks: { ...saved.marks, ...stored.marks } };
  const assisted = stored.details.assisted || saved.details.assisted;
  return further && { ...further, ...marks, details: { ...further.details, assisted } };
}

/** The revision under which the match is stored just as it was given, or else what became of it. */
export type Outcome = number | 'joined' | 'copied' | 'unreadable' | 'deleted';

/**
 * A match that follows the stored revision replaces it. Otherwise another tab has written meanwhile, and no move of
 * either is dropped: the two are joined, or this one goes on as a copy. A match that was deleted stays deleted.
 */
export function saveMatch(db: Database, given: SavedMatch): Promise<Outcome> {
  const { matches } = db.registry;

  async function saveAs(writing: Writing, saved: SavedMatch, wasStored: boolean): Promise<Outcome> {
    const live = await writing.get(matches, saved.id);
    const deleted = live === undefined ? await getDeleted(writing, saved.id) : null;
    const isDeleted = live === undefined && (deleted !== null || wasStored);
    const content = live ?? deleted?.parts[matches.name];
    const earlier = content === undefined ? ok<Content>({ revision: saved.revision }) : migrate(matches, content);

    function put(next: SavedMatch, replaced: Content): number {
      const revision = Number(replaced.revision) + 1;
      if (isDeleted) putDeleted(db, writing, { ...next, revision }, deleted);
      else putMatch(db, writing, { ...next, revision }, replaced);
      writing.commit();
      return revision;
    }

    if (earlier.ok && earlier.value.revision === saved.revision) {
      const revision = put(saved, earlier.value);
      return isDeleted ? 'deleted' : revision;
    }
    const stored = readEntry(matches, content);
    const both = stored.ok && joined(stored.value, saved);
    if (!both || !earlier.ok) {
      await saveAs(writing, { ...saved, id: nextCopyId(saved.id), revision: 0 }, isDeleted);
      return isDeleted ? 'deleted' : stored.ok ? 'copied' : 'unreadable';
    }
    const revision = isSameMatch(both, stored.value) ? stored.value.revision : put(both, earlier.value);
    return isDeleted ? 'deleted' : isSameMatch(both, saved) ? revision : 'joined';
  }

  return db.write((writing) => saveAs(writing, given, given.revision > 0));
}

/** Changes a match as it is stored now, whoever wrote it last. */
export function amendMatch(db: Database, id: string, change: (saved: SavedMatch) => SavedMatch): Promise<void> {
  return db.write(async (writing) => {
    const content = migrate(db.registry.matches, await writing.get(db.registry.matches, id));
    if (!content.ok) return;
    const stored = readEntry(db.registry.matches, content.value);
    if (stored.ok)
      putMatch(db, writing, { ...change(stored.value), revision: stored.value.revision + 1 }, content.value);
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
  const summaries = (await allItems(db, SUMMARIES)).filter(({ feats }) => feats);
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
