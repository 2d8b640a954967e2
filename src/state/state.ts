import { createDatabase } from '../storage/database';
import { createDocuments } from '../storage/documents';
import { createBotClient, type Bots } from './bot-client';
import { createChanges } from './changes';
import { createCoach, type Coach } from './coach-client';
import { createDayLog, type DayLog } from './day-log';
import { createLibrary, type Library } from './library';
import { createMatchSaver, type MatchSaver } from './match-saver';
import { createNewMatches, type NewMatches } from './new-match';
import { createNotices } from './notices';
import type { Base, Platform } from './platform';
import { createPreferences, type Preferences } from './preferences';
import { createRetries } from './retries';
import { createSession, type OpenMatch } from './session';

export interface State extends Base {
  readonly preferences: Preferences;
  readonly saver: MatchSaver;
  readonly library: Library;
  readonly newMatches: NewMatches;
  readonly session: OpenMatch;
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
  const library = createLibrary(base, saver, preferences);
  return {
    ...base,
    preferences,
    saver,
    library,
    newMatches: createNewMatches(base, saver, preferences),
    session: createSession(base, library, saver, preferences),
    bots: createBotClient(platform.workers, notices),
    coach: createCoach(platform.workers.coach),
    days: createDayLog(preferences),
  };
}
