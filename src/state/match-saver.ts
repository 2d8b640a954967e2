import { fail, ok, type Result } from '../engine';
import { changeItem } from '../storage/collections';
import type { Database } from '../storage/database';
import { bringBack, deleteMatch } from '../storage/deleted';
import type { SavedMatch } from '../storage/entry';
import { amendMatch, saveMatch } from '../storage/matches';
import { REVIEWS, withRounds, type MatchReviews, type RoundReview } from '../storage/reviews';
import type { Retries } from './retries';

export const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const newId = (): string => randomHex(8);

export interface Saved {
  /** The match as it now stands. */
  readonly saved: SavedMatch;
  /** Another tab wrote first, and `saved` is that tab's. */
  readonly overtaken: boolean;
}

/** Every write to a match goes through here, in the order of asking. What storage refuses is held, and tried again. */
export interface MatchSaver {
  /** What is only in memory so far, by the match's id. */
  readonly unsaved: ReadonlyMap<string, SavedMatch>;
  readonly unsavedReviews: ReadonlyMap<string, MatchReviews>;
  /** Deleted before storage ever took them. */
  readonly unsavedDeleted: ReadonlyMap<string, { saved: SavedMatch; deletedAt: number }>;
  /** These two never reject, so play goes on whatever storage does. */
  readonly save: (saved: SavedMatch) => Promise<Result<Saved, 'deleted'>>;
  readonly saveReview: (id: string, review: RoundReview) => Promise<void>;
  /** These three reject, and change nothing, when storage refuses. */
  readonly amend: (id: string, change: (saved: SavedMatch) => SavedMatch) => Promise<void>;
  readonly remove: (id: string) => Promise<void>;
  readonly bringBack: (id: string) => Promise<void>;
  readonly forgetDeleted: () => void;
}

interface Needs {
  readonly database: Database;
  readonly retries: Retries;
  readonly tellOtherTabs: (id: string) => void;
  /** A match has changed, other than by a `save` whose caller has the result. */
  readonly onChange: (id: string) => void;
}

/** Runs the jobs of each key one after another. */
function createQueues(): <Value>(key: string, job: () => Promise<Value>) => Promise<Value> {
  const lastJobs = new Map<string, Promise<unknown>>();
  return (key, job) => {
    const running = lastJobs.get(key)?.then(job, job) ?? job();
    const release = (): void => void (lastJobs.get(key) === running && lastJobs.delete(key));
    lastJobs.set(key, running);
    running.then(release, release);
    return running;
  };
}

export function createMatchSaver({ database, retries, tellOtherTabs, onChange }: Needs): MatchSaver {
  const inTurn = createQueues();
  const unsaved = new Map<string, SavedMatch>();
  const unsavedReviews = new Map<string, MatchReviews>();
  const unsavedDeleted = new Map<string, { saved: SavedMatch; deletedAt: number }>();
  /** The revision that a retry started from. A move that also starts from it follows that write, and is no conflict. */
  const retriedFrom = new Map<string, number>();

  const retryLater = (id: string): void => retries.failed(id, () => inTurn(id, () => retry(id)));

  function settle(id: string): void {
    if (unsaved.has(id) || unsavedReviews.has(id)) retryLater(id);
    else retries.succeeded(id);
  }

  /** Moves that exist only here go on as a match of their own. A revision above 0 sends it to the recently deleted. */
  function writeCopy(saved: SavedMatch, revision: number): Promise<Result<Saved, 'deleted'>> {
    const id = newId();
    const reviews = unsavedReviews.get(saved.id);
    if (reviews) unsavedReviews.set(id, { ...reviews, id });
    unsavedReviews.delete(saved.id);
    return write({ ...saved, id, revision });
  }

  async function write(saved: SavedMatch): Promise<Result<Saved, 'deleted'>> {
    const { id } = saved;
    try {
      await database.openSoon();
      const result = await saveMatch(database, saved);
      const wasUnsaved = unsaved.delete(id);
      if (result.ok) {
        tellOtherTabs(id);
        return ok({ saved: result.value, overtaken: false });
      }
      if (result.error.why === 'deleted') {
        if (wasUnsaved && !result.error.isKept) await writeCopy(saved, 1);
        return fail('deleted');
      }
      const { stored } = result.error;
      if (!stored.ok) return await writeCopy(saved, 0);
      if (wasUnsaved) await writeCopy(saved, 0);
      return ok({ saved: stored.value, overtaken: true });
    } catch {
      unsaved.set(id, saved);
      return ok({ saved, overtaken: false });
    } finally {
      settle(id);
    }
  }

  async function writeReviews(id: string): Promise<void> {
    const held = unsavedReviews.get(id);
    try {
      // They wait for their match, which may yet get another id.
      if (!held || unsaved.has(id)) return;
      await database.openSoon();
      await changeItem(database, REVIEWS, id, (stored) => ({
        ...stored,
        ...withRounds(id, stored?.rounds ?? [], held.rounds),
      }));
      unsavedReviews.delete(id);
    } catch {
      // They stay held, and the retry is arranged below.
    } finally {
      settle(id);
    }
  }

  async function retry(id: string): Promise<void> {
    const held = unsaved.get(id);
    if (held) {
      const result = await write(held);
      if (unsaved.has(id)) return;
      if (result.ok && !result.value.overtaken && result.value.saved.id === id) retriedFrom.set(id, held.revision);
      onChange(id);
    }
    await writeReviews(id);
  }

  function changed(id: string): void {
    tellOtherTabs(id);
    onChange(id);
  }

  return {
    unsaved,
    unsavedReviews,
    unsavedDeleted,
    save: (saved) =>
      inTurn(saved.id, () => {
        const followsRetry = retriedFrom.get(saved.id) === saved.revision;
        retriedFrom.delete(saved.id);
        return write(followsRetry ? { ...saved, revision: saved.revision + 1 } : saved);
      }),
    saveReview: (id, review) =>
      inTurn(id, () => {
        unsavedReviews.set(id, withRounds(id, unsavedReviews.get(id)?.rounds ?? [], [review]));
        return writeReviews(id);
      }),
    amend: (id, change) =>
      inTurn(id, async () => {
        const held = unsaved.get(id);
        if (held) unsaved.set(id, change(held));
        else await amendMatch(database, id, change);
        changed(id);
      }),
    remove: (id) =>
      inTurn(id, async () => {
        await retry(id);
        const held = unsaved.get(id);
        if (!held) await deleteMatch(database, id);
        else if (held.revision > 0)
          throw new Error('Its last moves cannot be stored, so deleting it could not be undone');
        else {
          unsavedDeleted.set(id, { saved: held, deletedAt: Date.now() });
          unsaved.delete(id);
          settle(id);
        }
        changed(id);
      }),
    bringBack: (id) =>
      inTurn(id, async () => {
        const held = unsavedDeleted.get(id);
        unsavedDeleted.delete(id);
        if (held) await write(held.saved);
        else await bringBack(database, id);
        changed(id);
      }),
    forgetDeleted: () => unsavedDeleted.clear(),
  };
}
