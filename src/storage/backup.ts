import {
  digest,
  fail,
  isObject,
  ok,
  readJson,
  readRecordValue,
  type MatchRecord,
  type Refusal,
  type Result,
} from '../engine';
import { database, write, type Writing } from './database';
import { unwrapDocument, wrapDocument } from './documents';
import { readEntry, toEntry, type Entry } from './entry';
import { allReviews, mergeReviews } from './matches';
import { PROGRESS, type Progress } from './progress';
import { SETTINGS, type Settings } from './settings';
import { isReviews, summarise, type MatchReviews, type Summary } from './summary';
import { STORAGE_VERSION } from './version';

const BACKUP_FORMAT = 'dominoes-backup';
const BACKUP_VERSION = 1;
export const BACKUP_MEBIBYTES = 400;

export type BackupProblem =
  | { code: 'unreadable'; refusal: Refusal }
  | { code: 'not-a-backup' }
  | { code: 'cannot-store' }
  | { code: 'bad-part'; part: 'settings' | 'progress' | 'matches' | 'reviews' }
  | { code: 'bad-match'; position: number; refusal: Refusal | null };

interface CheckedMatch {
  readonly entry: Entry;
  readonly summary: Summary | null;
}

export interface Backup {
  readonly settings: Settings;
  readonly progress: Progress;
  readonly matches: readonly CheckedMatch[];
  readonly reviews: readonly MatchReviews[];
}

/** Thousands of replays take seconds, so the page gets a turn after each batch. */
const BATCH = 25;
const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** `unsaved` are the matches that storage refused: a backup is how the player keeps them. */
export async function writeBackup(settings: Settings, progress: Progress, unsaved: readonly Entry[]): Promise<string> {
  const [stored, reviews] = await database()
    .then((db) => Promise.all([db.getAll('matches'), allReviews()]))
    .catch(() => [[], []]);
  const matches = new Map<string, unknown>();
  // Kept apart, so that one damaged entry cannot make the whole backup a bad file.
  const setAside: unknown[] = [];
  for (const [index, content] of [...stored, ...unsaved].entries()) {
    const read = readEntry('', content);
    if (read.ok) matches.set(read.value.id, content);
    else setAside.push(content);
    if (index % BATCH === BATCH - 1) await breathe();
  }
  return JSON.stringify({
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    settings: wrapDocument(settings),
    progress: wrapDocument(progress),
    matches: [...matches.values()],
    reviews,
    setAside,
  });
}

/** Judged from a file's start, in any encoding, to learn which limit and which reader apply. */
export const looksLikeBackup = (start: Uint8Array): boolean =>
  /"format"\s*:\s*"dominoes-backup"/.test(new TextDecoder().decode(start.filter((byte) => byte !== 0)));

function refusalOf(content: unknown): Refusal | null {
  const record = isObject(content) ? readRecordValue(content.record) : null;
  return record && !record.ok ? record.error : null;
}

/** Checks the whole file, and stores nothing. */
export async function readBackup(bytes: Uint8Array): Promise<Result<Backup, BackupProblem>> {
  const json = readJson(bytes, BACKUP_MEBIBYTES);
  if (!json.ok) return fail({ code: 'unreadable', refusal: json.error });
  if (!isObject(json.value) || json.value.format !== BACKUP_FORMAT) return fail({ code: 'not-a-backup' });
  const { version, matches: contents, reviews = [] } = json.value;
  if (version !== BACKUP_VERSION) {
    const isNewer = typeof version === 'number' && version > BACKUP_VERSION;
    return fail({
      code: 'unreadable',
      refusal: isNewer ? { code: 'newer-version', version } : { code: 'bad-version' },
    });
  }

  const settings = unwrapDocument(SETTINGS, json.value.settings);
  if (!settings) return fail({ code: 'bad-part', part: 'settings' });
  const progress = unwrapDocument(PROGRESS, json.value.progress);
  if (!progress) return fail({ code: 'bad-part', part: 'progress' });
  if (!Array.isArray(reviews) || !reviews.every(isReviews)) return fail({ code: 'bad-part', part: 'reviews' });
  if (!Array.isArray(contents)) return fail({ code: 'bad-part', part: 'matches' });

  const matches: CheckedMatch[] = [];
  for (const content of contents as unknown[]) {
    const read = readEntry('', content);
    if (!read.ok) return fail({ code: 'bad-match', position: matches.length + 1, refusal: refusalOf(content) });
    matches.push({ entry: toEntry(read.value), summary: summarise(read.value) });
    if (matches.length % BATCH === 0) await breathe();
  }
  return ok({ settings, progress, matches, reviews });
}

/** A match's deals and moves as one text, so that "played further" is "starts with". */
const storyOf = ({ rounds }: MatchRecord): string =>
  rounds.map(({ hands, pile, moves }) => [...hands, pile, ...moves, ''].join(' ')).join('');

function compare(stored: unknown, incoming: Entry): 'known' | 'further' | 'different' {
  try {
    const { version, record } = stored as Entry;
    if (version !== STORAGE_VERSION) return 'different';
    const [ours, theirs] = [storyOf(record), storyOf(incoming.record)];
    if (ours.startsWith(theirs)) return 'known';
    return theirs.startsWith(ours) ? 'further' : 'different';
  } catch {
    // A damaged entry stays as it is, and the good copy goes beside it.
    return 'different';
  }
}

async function mergeMatch(writing: Writing, { entry, summary }: CheckedMatch, id = entry.id): Promise<boolean> {
  const matches = writing.objectStore('matches');
  const stored = await matches.get(id);
  const relation = stored === undefined ? 'further' : compare(stored, entry);
  if (relation === 'known') return false;
  if (relation === 'different') {
    // The copy's id follows from the match, so that restoring again finds it.
    const mark = digest(id).slice(0, 3).join('');
    return mergeMatch(writing, { entry, summary }, `${id}-${mark}`);
  }
  const revision = Math.max(entry.revision, stored ? (stored as Entry).revision + 1 : 0);
  await Promise.all([
    matches.put({ ...entry, id, revision }),
    summary && writing.objectStore('summaries').put({ ...summary, id }),
  ]);
  return true;
}

/** Merges the matches and reviews in one transaction. Resolves to how many matches were new or further on. */
export function restoreMatches({ matches, reviews }: Backup): Promise<number> {
  return write(async (writing) => {
    let added = 0;
    for (const match of matches) if (await mergeMatch(writing, match)) added++;
    const store = writing.objectStore('reviews');
    for (const { id, rounds } of reviews) await store.put(mergeReviews(id, await store.get(id), rounds));
    return added;
  });
}
