import { changeItem } from '../storage/collections';
import { PATIENCE_MS } from '../storage/database';
import { bringBack, deleteMatch } from '../storage/deleted';
import type { SavedMatch } from '../storage/entry';
import { createJournal, type Pending } from '../storage/journal';
import { amendMatch, saveMatch } from '../storage/matches';
import { REVIEWS, withReview, type RoundReview } from '../storage/reviews';
import type { Base } from './platform';

export const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const newId = (): string => randomHex(8);

/** Every write to a match goes through here: into the journal at once, and from there into the database. */
export interface MatchSaver {
  /** Never waits and never throws. If another tab has played on or deleted the match, that comes later as a change. */
  readonly save: (saved: SavedMatch) => void;
  /** The listener hears of each saved match once the picture is painted. */
  readonly onSave: (listener: (saved: SavedMatch) => void) => void;
  /** The matches that the database does not have yet, by id. */
  readonly pending: () => Map<string, SavedMatch>;
  /** These two never reject. What the database refuses is tried again. */
  readonly flush: () => Promise<void>;
  readonly saveReview: (id: string, review: RoundReview) => Promise<void>;
  /** These three reject, and change nothing, when the database refuses. */
  readonly amend: (id: string, change: (saved: SavedMatch) => SavedMatch) => Promise<void>;
  readonly remove: (id: string) => Promise<void>;
  readonly bringBack: (id: string) => Promise<void>;
}

export function createMatchSaver(base: Base): MatchSaver {
  const { database, retries, notices, changes, tellOtherTabs } = base;
  const journal = createJournal(base.localStorage, database.registry.matches, newId());
  const waiting = new Set(journal.read());
  /** The table keeps the revision that it opened a match with, while this tab's own writes raise the stored one. */
  const ownWrites = new Map<string, { from: number; to: number }>();
  const listeners = new Set<(saved: SavedMatch) => void>();
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn(job: () => Promise<void>): Promise<void> {
    const running = queue.then(job);
    queue = running.catch(() => undefined);
    return running;
  }

  function storedRevision({ id, revision }: SavedMatch): number {
    const own = ownWrites.get(id);
    return own?.from === revision ? own.to : revision;
  }

  const lastOf = (id: string): Pending | undefined => [...waiting].findLast(({ saved }) => saved.id === id);

  function save(saved: SavedMatch): void {
    const [earlier, entry] = [lastOf(saved.id), journal.write(saved, storedRevision(saved))];
    if (earlier && (entry.text || !earlier.text)) {
      waiting.delete(earlier);
      if (earlier.key !== entry.key) journal.clear(earlier);
    }
    waiting.add(entry);
    base.afterPaint(() => {
      void flush();
      for (const listener of listeners) listener(saved);
    });
  }

  async function write(entry: Pending): Promise<void> {
    const { saved } = entry;
    await database.openSoon();
    const outcome = await saveMatch(database, { ...saved, revision: storedRevision(saved) });
    waiting.delete(entry);
    journal.clear(entry);
    tellOtherTabs(saved.id);
    if (typeof outcome === 'number') ownWrites.set(saved.id, { from: saved.revision, to: outcome });
    else changes.announce(saved.id);
    if (outcome === 'copied') notices.notify({ kind: 'other-tab' });
  }

  function report(): void {
    const isAtRisk = [...waiting].some(({ text }) => !text);
    if (waiting.size > 0) retries.failed('matches', flush, isAtRisk);
    else retries.succeeded('matches');
  }

  async function flush(): Promise<void> {
    // A database that never answers is as bad as one that refuses.
    const timer = setTimeout(report, PATIENCE_MS);
    await inTurn(async () => {
      for (const entry of waiting) await write(entry);
    }).catch(() => undefined);
    clearTimeout(timer);
    report();
  }

  async function saveReview(id: string, review: RoundReview): Promise<void> {
    const key = `review ${id} ${review.round}`;
    try {
      await database.openSoon();
      await changeItem(database, REVIEWS, id, (stored) => withReview(id, stored, review));
      retries.succeeded(key);
    } catch {
      // The coach can work it out again, so the player is not troubled with it.
      retries.failed(key, () => saveReview(id, review), false);
    }
  }

  async function changeStored(id: string, change: () => Promise<void>): Promise<void> {
    await flush();
    if (lastOf(id)) throw new Error('The database does not have its last moves');
    await inTurn(change);
    tellOtherTabs(id);
    changes.announce(id);
  }

  if (waiting.size > 0) void flush();

  return {
    save,
    onSave: (listener) => void listeners.add(listener),
    pending: () => new Map([...waiting].map(({ saved }) => [saved.id, saved])),
    flush,
    saveReview,
    async amend(id, change) {
      const entry = lastOf(id);
      if (!entry) return changeStored(id, () => amendMatch(database, id, change));
      save(change(entry.saved));
      changes.announce(id);
    },
    remove: (id) => changeStored(id, () => deleteMatch(database, id)),
    bringBack: (id) => changeStored(id, () => bringBack(database, id)),
  };
}
