import { DAILY } from './daily';
import { DELETED } from './deleted';
import { ASIDE_PREFIX, type DocumentKind } from './documents';
import { MATCHES } from './entry';
import { HANDS } from './hands';
import { JOURNAL_PREFIX } from './journal';
import type { Collection, Stored } from './kind';
import { PROGRESS } from './progress';
import { REVIEWS } from './reviews';
import { SETTINGS } from './settings';
import { SUMMARIES } from './summary';
import { TRAILS } from './trails';

export const ASKED_TO_PERSIST = 'dominoes:asked-to-persist';

export interface Registry {
  readonly matches: Stored;
  readonly collections: readonly Collection[];
  readonly documents: readonly DocumentKind[];
  /** How every other key in localStorage begins. */
  readonly otherKeys: readonly string[];
}

/** All that is stored. The database's stores, deleting, backups and restoring follow from this list. */
export const REGISTRY: Registry = {
  matches: MATCHES,
  collections: [SUMMARIES, REVIEWS, DELETED],
  documents: [SETTINGS, PROGRESS, DAILY, HANDS, TRAILS],
  otherKeys: [JOURNAL_PREFIX, ASIDE_PREFIX, ASKED_TO_PERSIST],
};
