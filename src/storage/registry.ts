import { DAILY } from './daily';
import { DELETED } from './deleted';
import type { DocumentKind } from './documents';
import { MATCHES } from './entry';
import { HANDS } from './hands';
import type { Collection, Stored } from './kind';
import { PROGRESS } from './progress';
import { REVIEWS } from './reviews';
import { SETTINGS } from './settings';
import { SUMMARIES } from './summary';

export interface Registry {
  readonly matches: Stored;
  readonly collections: readonly Collection[];
  readonly documents: readonly DocumentKind[];
}

/** All that is stored. The database's stores, deleting, backups and restoring follow from this list. */
export const REGISTRY: Registry = {
  matches: MATCHES,
  collections: [SUMMARIES, REVIEWS, DELETED],
  documents: [SETTINGS, PROGRESS, DAILY, HANDS],
};
