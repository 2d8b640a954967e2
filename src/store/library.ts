import { app } from './app';
import type { Changes } from './create/changes';
import type { Library } from './create/library';

export { KEEP_DELETED_DAYS } from '../storage/deleted';
export type { SetAside } from '../storage/kind';
export type { Summary } from '../storage/summary';
export { WAITING_AFTER_MS, type DeletedMatch, type Trouble, type Unfinished } from './create/library';

export const { useLibrary, announce: readAgain }: Changes = app.changes;

export const {
  fetchMatch,
  loadNext,
  loadLists,
  unsavedNext,
  unsavedLists,
  unsavedMatches,
  finishedMatches,
  allReviews,
  loadOverview,
  deleteMatch,
  bringBack,
  emptyDeleted,
  discardSetAside,
  markShared,
}: Library = app.library;
