import { createDatabase, type Database } from '../storage/database';
import { createDocuments, type Documents } from '../storage/documents';
import type { Registry } from '../storage/registry';
import { createBotClient, type Bots, type Workers } from './bot-client';
import { createChanges, type Changes } from './changes';
import type { Clock } from './clock';
import { createCoach, type Coach } from './coach-client';
import { createDayLog, type DayLog } from './day-log';
import { createLibrary, type Library } from './library';
import { createMatchSaver, type MatchSaver } from './match-saver';
import { createNewMatches, type NewMatches } from './new-match';
import { createNotices, type Notices } from './notices';
import type { Persistence } from './persistence';
import { createPreferences, type Preferences } from './preferences';
import { createRetries, type Retries } from './retries';
import { createSession, type OpenMatch } from './session';

/** What one tab gets from its browser. Reaching for a `Storage` can throw, so each is a function. */
export interface Platform extends Workers, Persistence {
  readonly registry: Registry;
  readonly databaseName: string;
  readonly localStorage: () => Storage;
  readonly clock: Clock;
  readonly onDocumentChange: (listener: (key: string | null) => void) => void;
  /** Tabs send each other the id of each match that they write. */
  readonly tellOtherTabs: (id: string) => void;
  readonly onOtherTab: (listener: (id: string) => void) => void;
  /** Runs work that the next picture must not wait for. */
  readonly afterPaint: (work: () => void) => void;
  readonly startCoachWorker: () => Worker;
  readonly startTrailWorker: () => Worker;
  readonly startBackupWorker: () => Worker;
}

export interface State {
  readonly platform: Platform;
  readonly database: Database;
  readonly documents: Documents;
  readonly notices: Notices;
  readonly retries: Retries;
  readonly changes: Changes;
  readonly preferences: Preferences;
  readonly saver: MatchSaver;
  readonly library: Library;
  readonly newMatches: NewMatches;
  readonly session: OpenMatch;
  readonly clock: Clock;
  readonly bots: Bots;
  readonly coach: Coach;
  readonly days: DayLog;
}

/** All the state of one tab. Two calls share nothing but what their platforms share. */
export function createState(platform: Platform): State {
  const database = createDatabase(platform.databaseName, platform.registry);
  const documents = createDocuments(platform.localStorage);
  const notices = createNotices();
  const retries = createRetries(notices);
  const changes = createChanges();
  platform.onOtherTab(changes.announce);

  const base = { ...platform, database, documents, notices, retries, changes };
  const preferences = createPreferences(base);
  const saver = createMatchSaver(base);
  saver.onSave(platform.askToPersist);
  const library = createLibrary({ ...base, saver, preferences });
  return {
    platform,
    database,
    documents,
    notices,
    retries,
    changes,
    preferences,
    saver,
    library,
    newMatches: createNewMatches({ ...base, saver, preferences }),
    session: createSession({ ...base, library, saver, preferences }),
    clock: platform.clock,
    bots: createBotClient(platform, notices),
    coach: createCoach(platform.startCoachWorker),
    days: createDayLog(preferences),
  };
}
