import { fail, isObject, ok, type Result } from '../engine';
import { database, putMatch, write } from './database';
import { readEntry, type SavedMatch } from './entry';
import { isReviews, isSummary, type MatchReviews, type RoundReview, type Summary } from './summary';
import { STORAGE_VERSION, type SetAside } from './version';

/** The saved matches. Every function here rejects when the browser refuses to store or read. */

export type Stored = Result<SavedMatch, SetAside>;

export async function loadMatch(id: string): Promise<Stored | null> {
  const content = await (await database()).get('matches', id);
  return content === undefined ? null : readEntry(id, content);
}

/** Writes the next revision, unless another tab wrote first: then it fails with what is stored. */
export function saveMatch(saved: SavedMatch): Promise<Result<SavedMatch, Stored>> {
  return write(async (writing) => {
    const stored = await writing.objectStore('matches').get(saved.id);
    const isOurs = isObject(stored) && stored.version === STORAGE_VERSION && stored.revision === saved.revision;
    if (stored !== undefined && !isOurs) return fail(readEntry(saved.id, stored));
    const next = { ...saved, revision: saved.revision + 1 };
    const putting = putMatch(writing, next);
    // The move is not shown until this is done, so the transaction does not wait to learn that nothing more comes.
    writing.commit();
    await putting;
    return ok(next);
  });
}

/** Resolves to the way to undo it. */
export function deleteMatch(id: string): Promise<() => Promise<void>> {
  const stores = ['matches', 'summaries', 'reviews'] as const;
  return write(async (writing) => {
    const removed = await Promise.all(stores.map((name) => writing.objectStore(name).get(id)));
    await Promise.all(stores.map((name) => writing.objectStore(name).delete(id)));
    return () =>
      write(async (undoing) => {
        // Another tab may have played on and stored it again.
        if (await undoing.objectStore('matches').count(id)) return;
        await Promise.all(stores.map((name, index) => removed[index] && undoing.objectStore(name).put(removed[index])));
      });
  });
}

/** Read through an index, so that finished matches cost nothing here. */
export async function unfinishedMatches(): Promise<Stored[]> {
  const contents = await (await database()).getAllFromIndex('matches', 'status', 'open');
  return contents.map((content) => readEntry(isObject(content) ? String(content.id) : '', content));
}

/** Latest first. */
export async function finishedMatches(): Promise<Summary[]> {
  const summaries = await (await database()).getAll('summaries');
  return summaries.filter(isSummary).sort((a, b) => b.finishedAt - a.finishedAt);
}

/** Finds the entries that neither list shows: it mends those that only lack a summary, and returns the unreadable. */
export async function mendStrays(): Promise<SetAside[]> {
  const db = await database();
  const [all, unfinished, finished] = await Promise.all([
    db.getAllKeys('matches'),
    db.getAllKeysFromIndex('matches', 'status', 'open'),
    finishedMatches(),
  ]);
  const listed = new Set([...unfinished, ...finished.map(({ id }) => id)]);
  const unreadable: SetAside[] = [];
  for (const id of all.filter((key) => !listed.has(key))) {
    const stored = await loadMatch(id);
    if (stored?.ok) await saveMatch(stored.value);
    else if (stored) unreadable.push(stored.error);
  }
  return unreadable;
}

/** A summary of an unreadable entry would list a match that cannot be opened. */
export const dropSummary = (id: string): Promise<void> =>
  write((writing) => writing.objectStore('summaries').delete(id));

export async function allReviews(): Promise<MatchReviews[]> {
  return (await (await database()).getAll('reviews')).filter(isReviews);
}

/** The later list wins where both have a round. */
export function mergeReviews(id: string, stored: unknown, rounds: readonly RoundReview[]): MatchReviews {
  const earlier = isReviews(stored) ? stored.rounds : [];
  return { id, rounds: [...new Map([...earlier, ...rounds].map((review) => [review.round, review])).values()] };
}

export function saveReview(id: string, review: RoundReview): Promise<void> {
  return write(async (writing) => {
    const reviews = writing.objectStore('reviews');
    await reviews.put(mergeReviews(id, await reviews.get(id), [review]));
  });
}
