import type { Database } from '../storage/database';
import type { Documents } from '../storage/documents';
import type { Registry } from '../storage/registry';
import type { Changes } from './changes';
import type { Clock } from './clock';
import type { Notices } from './notices';
import type { Persistence } from './persistence';
import type { Retries } from './retries';

/** What one tab gets from its browser. Reaching for a `Storage` can throw, so it comes from a function. */
export interface Platform extends Persistence {
  readonly registry: Registry;
  readonly databaseName: string;
  readonly localStorage: () => Storage;
  readonly clock: Clock;
  /** Calls the listener with the key of each document that another tab writes, or null if any may have changed. */
  readonly onDocumentChange: (listener: (key: string | null) => void) => void;
  /** Tabs send each other the id of each match that they write. */
  readonly tellOtherTabs: (id: string) => void;
  readonly onOtherTab: (listener: (id: string) => void) => void;
  /** Runs work that the next picture must not wait for. */
  readonly afterPaint: (work: () => void) => void;
  readonly workers: Readonly<Record<'bot' | 'master' | 'coach' | 'trail' | 'backup', () => Worker>>;
}

/** What every other part of the state stands on. */
export interface Base extends Platform {
  readonly database: Database;
  readonly documents: Documents;
  readonly notices: Notices;
  readonly retries: Retries;
  readonly changes: Changes;
}
