import { create } from 'zustand';
import { matchWinners } from '../engine';
import { discardDocument, documentsSetAside } from '../storage/documents';
import type { SavedMatch } from '../storage/entry';
import * as shelf from '../storage/matches';
import { summarise, type MatchReviews, type RoundReview, type Summary } from '../storage/summary';
import type { SetAside } from '../storage/version';
import { unsaved } from './keeper';
import { notify, warnCannotSave } from './notices';
import type { Store } from './store';

export type { MatchReviews, RoundReview, Summary } from '../storage/summary';
export type { SetAside } from '../storage/version';
export { fetchMatch } from './keeper';

/** Counts the changes made outside a match, so that a list on screen knows to load again. */
export const useLibrary: Store<{ changes: number }> = create(() => ({ changes: 0 }));

export const libraryChanged = (): void => useLibrary.setState(({ changes }) => ({ changes: changes + 1 }));

const orNone = <Item>(items: Promise<Item[]>): Promise<Item[]> => items.catch(() => []);

/** Latest first. */
export async function unfinishedMatches(): Promise<SavedMatch[]> {
  const stored = (await orNone(shelf.unfinishedMatches())).flatMap((entry) => (entry.ok ? [entry.value] : []));
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()]
    .filter(({ match }) => !matchWinners(match))
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

/** Latest first. */
export async function finishedMatches(): Promise<Summary[]> {
  const held = [...unsaved.values()].flatMap((saved) => summarise(saved) ?? []);
  return [...held, ...(await orNone(shelf.finishedMatches()))];
}

export async function thingsSetAside(): Promise<SetAside[]> {
  const [unfinished, strays] = await Promise.all([orNone(shelf.unfinishedMatches()), orNone(shelf.mendStrays())]);
  return [...unfinished.flatMap((entry) => (entry.ok ? [] : [entry.error])), ...strays, ...documentsSetAside()];
}

export async function deleteMatch(id: string): Promise<void> {
  const held = unsaved.get(id);
  const putBack = await shelf.deleteMatch(id).catch(() => null);
  if (!putBack && !held) return warnCannotSave();
  unsaved.delete(id);
  libraryChanged();

  async function undo(): Promise<void> {
    if (held) unsaved.set(id, held);
    await putBack?.().catch(warnCannotSave);
    libraryChanged();
  }
  notify({ kind: 'deleted', undo });
}

export async function discardSetAside({ key }: SetAside): Promise<void> {
  if (discardDocument(key)) libraryChanged();
  else await deleteMatch(key);
}

export const allReviews = (): Promise<MatchReviews[]> => orNone(shelf.allReviews());

/** A review can be made again, so one that cannot be stored is let go. */
export const saveReview = (id: string, review: RoundReview): Promise<void> =>
  shelf.saveReview(id, review).catch(() => undefined);
