import { fail, isAtRoundLimit, matchWinners, ok, scoresInStars, type Result } from '../engine';
import { isStars, prizeOf } from '../progress/animals';
import { marksEarnedBy, withoutClaim } from '../progress/ladder';
import { allItems } from '../storage/collections';
import { deletedSummaries, deleteForGood, getDeleted, keepDeletedText, recentlyDeleted } from '../storage/deleted';
import { isDocumentKey } from '../storage/documents';
import { readEntry, type SavedMatch } from '../storage/entry';
import { united } from '../storage/fields';
import type { SetAside } from '../storage/kind';
import { finishedMatches, latestUnfinished, loadMatch, unfinishedEntries, type ReadEntry } from '../storage/matches';
import { REVIEWS, type MatchReviews } from '../storage/reviews';
import { summarise, type Summary } from '../storage/summary';
import type { MatchSaver } from './match-saver';
import type { Base } from './platform';
import type { Preferences } from './preferences';

/** Why a match cannot be shown. `failed` and `waiting` say nothing of the match: storage gave no answer. */
export type Trouble = SetAside | { why: 'deleted'; key: string } | 'missing' | 'failed' | 'waiting';

export interface Unfinished {
  /** Where Continue leads. */
  readonly next: SavedMatch | null;
  /** A later one was passed over, since it cannot be read. */
  readonly hasUnreadable: boolean;
}

export interface DeletedMatch {
  readonly id: string;
  readonly deletedAt: number;
  /** Replays it, so a long list does this only for the rows that it shows. */
  readonly read: () => ReadEntry;
}

/** Each latest first. */
export interface Lists {
  readonly unfinished: readonly SavedMatch[];
  readonly finished: readonly Summary[];
  readonly deleted: readonly DeletedMatch[];
  readonly setAside: readonly SetAside[];
}

/** The saved matches with those that are still in the journal. A list that cannot be read rejects: it is never empty instead. */
export interface Library {
  readonly fetchMatch: (id: string) => Promise<Result<SavedMatch, Trouble>>;
  /** Only where Continue leads, which is all that Home waits for. */
  readonly loadNext: () => Promise<Unfinished>;
  /** Stars is in none of these lists but the deleted, nor under Continue. */
  readonly loadLists: () => Promise<Lists>;
  readonly loadStars: () => Promise<Pick<Lists, 'unfinished' | 'finished'>>;
  /** What the database does not have yet: all there is to show while it gives no answer. */
  readonly pendingLists: () => Lists & Unfinished;
  readonly finishedMatches: () => Promise<Summary[]>;
  readonly allReviews: () => Promise<MatchReviews[]>;
  /** Also takes over the ladder's marks. It replays no listed match, so it misses a damaged one among the unfinished. */
  readonly loadOverview: () => Promise<{ hasFinished: boolean; hasSetAside: boolean }>;
  /** These tell the player when storage refuses. */
  readonly deleteMatch: (id: string) => Promise<void>;
  readonly bringBack: (id: string) => Promise<void>;
  readonly emptyDeleted: (ids: readonly string[]) => Promise<void>;
  readonly discardSetAside: (thing: SetAside) => Promise<void>;
  readonly markShared: (id: string, shared: boolean) => Promise<void>;
}

/** A screen says that it is waiting once storage has been silent for this long. */
export const WAITING_AFTER_MS = 1000;

/** Replays are done in runs of this many, with a turn for the page after each. */
const REPLAYS_AT_ONCE = 50;

const canContinue = ({ match }: SavedMatch): boolean =>
  match.rounds.length > 0 && !isAtRoundLimit(match) && !scoresInStars(match.rules);

/** The child's part of the lists, or the rest. */
const partOf = <Whole extends Lists>(lists: Whole, ofStars: boolean): Whole => ({
  ...lists,
  unfinished: lists.unfinished.filter(({ match }) => scoresInStars(match.rules) === ofStars),
  finished: lists.finished.filter((summary) => isStars(summary) === ofStars),
});

/** A date in the future comes from a wrong clock, and says nothing of when the match was played. */
function latestFirst(matches: readonly SavedMatch[]): SavedMatch[] {
  const now = Date.now();
  return matches.toSorted((a, b) => Number(a.updatedAt > now) - Number(b.updatedAt > now) || b.updatedAt - a.updatedAt);
}

const unreadableIn = (entries: readonly ReadEntry[]): SetAside[] =>
  entries.flatMap((entry) => (entry.ok ? [] : [entry.error]));

export function createLibrary(base: Base, saver: MatchSaver, preferences: Preferences): Library {
  const { database, registry, documents, changes, notices } = base;

  /** `held` is taken before storage is read, so a match that is saved meanwhile is in one of the two. */
  function unfinishedOf(held: ReadonlyMap<string, SavedMatch>, entries: readonly ReadEntry[]): SavedMatch[] {
    const stored = entries.flatMap((entry) => (entry.ok && !held.has(entry.value.id) ? [entry.value] : []));
    return latestFirst([...stored, ...held.values()].filter(({ match }) => !matchWinners(match)));
  }

  function finishedOf(held: ReadonlyMap<string, SavedMatch>, stored: readonly Summary[]): Summary[] {
    const own = [...held.values()].flatMap((saved) => summarise(saved) ?? []);
    return [...own, ...stored.filter(({ id }) => !held.has(id))].sort((a, b) => b.finishedAt - a.finishedAt);
  }

  const nextOf = (held: ReadonlyMap<string, SavedMatch>, entries: readonly ReadEntry[]): Unfinished => ({
    next: unfinishedOf(held, entries).find(canContinue) ?? null,
    hasUnreadable: unreadableIn(entries).length > 0,
  });

  function keepMarks(summaries: readonly Summary[]): void {
    const earned = { beaten: marksEarnedBy(summaries), prizes: summaries.flatMap((summary) => prizeOf(summary) ?? []) };
    for (const field of ['beaten', 'prizes'] as const) {
      const kept = new Set(preferences.progressStore.getState()[field]);
      if (earned[field].some((mark) => !kept.has(mark)))
        preferences.changeProgress((stored) => ({ [field]: united(stored[field], earned[field]) }));
    }
  }

  async function fetchMatch(id: string): ReturnType<Library['fetchMatch']> {
    const held = saver.pending().get(id);
    return held ? ok(held) : loadMatch(database, id).catch(() => fail('failed'));
  }

  // The match is read again, since the player may have disowned it after this save.
  saver.onSave(({ id, match }) => {
    if (matchWinners(match))
      void fetchMatch(id).then((now) => now.ok && keepMarks(finishedOf(new Map([[id, now.value]]), [])));
  });

  async function loadOverview(): ReturnType<Library['loadOverview']> {
    const held = saver.pending();
    const { summaries, unreadable } = await finishedMatches(database);
    const finished = finishedOf(held, summaries);
    keepMarks([...finished, ...(await deletedSummaries(database))]);
    const setAside = [...unreadable, ...documents.listSetAside(registry.documents)];
    return { hasFinished: !finished.every(isStars), hasSetAside: setAside.length > 0 };
  }

  async function bringBackText(key: string): Promise<void> {
    const deleted = await database.read((reading) => getDeleted(reading, key));
    if (deleted) documents.putAside(key, String(deleted.parts.text));
    await deleteForGood(database, [key]);
    changes.announce();
  }

  async function allLists(): Promise<Lists> {
    const held = saver.pending();
    // First, since it may mend entries that the other list then shows.
    const { summaries, unreadable } = await finishedMatches(database);
    const entries: ReadEntry[] = [];
    for (const content of await unfinishedEntries(database)) {
      if (entries.push(readEntry(registry.matches, content)) % REPLAYS_AT_ONCE > 0) continue;
      await new Promise((resolve) => setTimeout(resolve));
    }
    keepMarks([...summaries, ...(await deletedSummaries(database))]);
    const deleted = (await recentlyDeleted(database)).map(({ id, deletedAt, parts }) => ({
      id,
      deletedAt,
      read: () => readEntry(registry.matches, parts[registry.matches.name]),
    }));
    return {
      unfinished: unfinishedOf(held, entries),
      finished: finishedOf(held, summaries),
      deleted,
      setAside: [...unreadableIn(entries), ...unreadable, ...documents.listSetAside(registry.documents)],
    };
  }

  async function attempt(change: () => Promise<void>): Promise<void> {
    notices.dismiss('not-done');
    await change().catch(() => notices.notify({ kind: 'not-done' }));
  }

  const deleteMatch = (id: string): Promise<void> =>
    attempt(async () => {
      await saver.remove(id);
      notices.notify({ kind: 'deleted', id });
    });

  return {
    fetchMatch,
    async loadNext() {
      const held = saver.pending();
      return nextOf(
        held,
        await latestUnfinished(database, Date.now(), (saved) => !held.has(saved.id) && canContinue(saved)),
      );
    },
    loadLists: async () => partOf(await allLists(), false),
    loadStars: async () => partOf(await allLists(), true),
    pendingLists() {
      const held = saver.pending();
      const lists = { unfinished: unfinishedOf(held, []), finished: finishedOf(held, []), deleted: [], setAside: [] };
      return { ...partOf(lists, false), ...nextOf(held, []) };
    },
    finishedMatches: async () => finishedOf(saver.pending(), (await finishedMatches(database)).summaries),
    allReviews: () => allItems(database, REVIEWS),
    loadOverview,
    deleteMatch,
    bringBack: (id) =>
      attempt(async () => {
        await (isDocumentKey(id) ? bringBackText(id) : saver.bringBack(id));
        notices.dismiss('deleted');
      }),
    emptyDeleted: (ids) =>
      attempt(async () => {
        await deleteForGood(database, ids);
        notices.dismiss('deleted');
        changes.announce();
      }),
    discardSetAside: ({ key, content }) =>
      !isDocumentKey(key)
        ? deleteMatch(key)
        : attempt(async () => {
            await keepDeletedText(database, key, content);
            documents.discard(key);
            notices.notify({ kind: 'deleted', id: key });
            changes.announce();
          }),
    markShared: (id, shared) =>
      attempt(async () => {
        await saver.amend(id, (saved) => ({ ...saved, marks: { ...saved.marks, shared } }));
        const stored = await fetchMatch(id);
        if (stored.ok)
          preferences.changeProgress(({ beaten }) => ({ beaten: withoutClaim(beaten, stored.value.details.seed) }));
        await loadOverview();
        notices.dismiss('shared');
      }),
  };
}
