import * as v from 'valibot';
import { fail, isObject, ok, type Refusal, type Result } from '../engine';
import type { Database } from './database';
import { isDocumentKey, readDocument } from './documents';
import { hasHeading, IdSchema, playTextOf, readEntry, toEntry, type Entry } from './entry';
import { faultIn } from './fields';
import { migrate, readItem, toContent, type Collection, type Content, type Item, type Kind, type Stored } from './kind';
import type { Registry } from './registry';
import { SUMMARIES, summarise, type Summary } from './summary';

/** The backup file: writing one, and checking one. `restore.ts` stores it as it is checked. */

export const BACKUP_FORMAT = 'dominoes-backup';
const BACKUP_VERSION = 1;

/** As many matches as a slow phone handles in about a tenth of a second. The page gets a turn after each batch. */
export const BATCH = 50;

/** Is told what share of the work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

const inBackup = ({ collections }: Registry): Collection[] => collections.filter(({ merge }) => merge);

/** What a backup holds besides the database. */
export interface BackupExtras {
  /** By name, as they stand in this tab. */
  readonly documents: Readonly<Record<string, Content>>;
  /** The texts of the documents that were set aside, by their keys. */
  readonly asideTexts: Readonly<Record<string, unknown>>;
  /** The matches that the database does not have yet. */
  readonly pending: readonly Entry[];
}

const headingOf = ({ documents, asideTexts }: BackupExtras): Content => ({
  format: BACKUP_FORMAT,
  version: BACKUP_VERSION,
  ...documents,
  ...(Object.keys(asideTexts).length > 0 && { asideTexts }),
});

/** A backup of all but the database, for when that cannot be used. It is restored like any other. */
export const writeUnsaved = (extras: BackupExtras): Blob =>
  new Blob([JSON.stringify({ ...headingOf(extras), matches: extras.pending })]);

/** Each batch is read while the one before it is worked on. */
async function* batchesOf(db: Database, kind: Kind): AsyncGenerator<Item[]> {
  const readAfter = (last?: Item): Promise<Item[]> =>
    db.read(async (reading) => reading.store(kind).getAll(last && IDBKeyRange.lowerBound(last.id, true), BATCH));
  for (let batch = await readAfter(); batch.length > 0;) {
    const next = readAfter(batch.at(-1));
    // One turn, so that the request is on its way before the work begins.
    await Promise.race([next, Promise.resolve()]);
    yield batch;
    batch = await next;
  }
}

/** Otherwise both go into the backup, and restoring joins them. */
function continues(kind: Stored, pending: Entry, stored: Item): boolean {
  const read = pending.id === stored.id ? readEntry(kind, stored) : null;
  return !!read?.ok && playTextOf(pending.record).startsWith(playTextOf(toEntry(read.value).record));
}

/** FNV-1a. It tells an entry that is as the writer found it from one that was changed later, and is no defence. */
function checksumOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/**
 * Rejects unless everything could be read: a backup is whole, or there is none.
 *
 * Replaying would take most of the time, so a match with a summary, which was sound when that was made, is copied
 * unchecked. Its checksum is listed, so that if it has been damaged since, restoring passes over it and not the file.
 */
export async function writeBackup(db: Database, extras: BackupExtras, onProgress: OnProgress): Promise<Blob> {
  const { matches } = db.registry;
  const [ids, summarised] = await db.read((reading) => Promise.all([reading.keys(matches), reading.keys(SUMMARIES)]));
  const hasSummary = new Set(summarised);
  const unchecked: number[] = [];
  // Kept apart, so that one damaged value cannot make the whole backup a bad file.
  const setAside: unknown[] = [];
  const heading = JSON.stringify(headingOf(extras));
  const parts: BlobPart[] = [heading.slice(0, -1)];

  async function writeList(kind: Kind, accepts: (item: Item, text: string) => boolean): Promise<void> {
    const pending = kind === matches ? extras.pending : [];
    let [separator, done] = ['', 0];
    function add(items: readonly Item[]): void {
      const texts: string[] = [];
      for (const item of items) {
        const text = JSON.stringify(item);
        if (accepts(item, text)) texts.push(text);
        else setAside.push(item);
      }
      if (texts.length === 0) return;
      // A blob leaves the page's heap, so that does not grow with the library.
      parts.push(new Blob([separator + texts.join()]));
      separator = ',';
    }
    parts.push(`,"${kind.name}":[`);
    for await (const batch of batchesOf(db, kind)) {
      add(batch.filter((stored) => !pending.some((entry) => continues(matches, entry, stored))));
      if (kind === matches) onProgress(Math.min(1, (done += batch.length) / ids.length));
    }
    add(pending);
    parts.push(']');
  }

  await writeList(matches, (item, text) => {
    if (!hasSummary.has(item.id) || !hasHeading({ ...item })) return readEntry(matches, item).ok;
    unchecked.push(checksumOf(text));
    return true;
  });
  for (const kind of inBackup(db.registry)) await writeList(kind, (item) => readItem(kind, item).ok);
  return new Blob([...parts, `,${JSON.stringify({ unchecked, setAside }).slice(1)}`]);
}

export type BackupProblem =
  | { code: 'unreadable'; refusal: Refusal }
  | { code: 'not-a-backup' }
  | { code: 'cannot-store' }
  | { code: 'bad-part'; part: string }
  | { code: 'bad-match'; position: number; refusal: Refusal | null };

export interface CheckedMatch {
  readonly entry: Entry;
  readonly summary: Summary | null;
}

/** A backup whose parts are checked, but for its matches. */
export interface Backup {
  readonly documents: Readonly<Record<string, Content>>;
  readonly asideTexts: Readonly<Record<string, string>>;
  readonly collections: Readonly<Record<string, readonly Item[]>>;
  /** It holds more from a newer release, which cannot be stored here. */
  readonly hasUnknownParts: boolean;
  readonly matches: readonly ListedMatch[];
}

export interface ListedMatch {
  /** A very large file's matches are read anew each time. */
  readonly read: () => unknown;
  /** In the file, from 1. */
  readonly position: number;
  /** Whether it is as the writer found it, and so may have been damaged before the backup was made. */
  readonly isAsFound: () => boolean;
}

const AsideSchema = v.record(v.pipe(v.string(), v.check(isDocumentKey)), v.string());

function checkParts(registry: Registry, file: Content): Result<Omit<Backup, 'matches'>, BackupProblem> {
  const known = [registry.matches, ...registry.documents, ...inBackup(registry)].map(({ name }) => name);
  let hasUnknownParts = Object.keys(file).some(
    (name) => !['format', 'version', 'unchecked', 'setAside', 'asideTexts', ...known].includes(name),
  );
  const documents: Record<string, Content> = {};
  for (const kind of registry.documents) {
    const content = readDocument(kind, file[kind.name] ?? {});
    if (!content.ok || faultIn(kind.fields, content.value) === 'damaged')
      return fail({ code: 'bad-part', part: kind.name });
    documents[kind.name] = content.value;
  }
  const collections: Record<string, Item[]> = {};
  for (const kind of inBackup(registry)) {
    const list = file[kind.name] ?? [];
    const items = Array.isArray(list) ? list.map((item) => readItem(kind, item)) : [fail('damaged')];
    if (items.some((item) => !item.ok && item.error === 'damaged')) return fail({ code: 'bad-part', part: kind.name });
    hasUnknownParts ||= items.some((item) => !item.ok);
    collections[kind.name] = items.flatMap((item) => (item.ok ? [toContent(kind, item.value)] : []));
  }
  const aside = v.safeParse(AsideSchema, file.asideTexts ?? {});
  if (!aside.success) return fail({ code: 'bad-part', part: 'asideTexts' });
  return ok({ documents, asideTexts: aside.output, collections, hasUnknownParts });
}

const ItemSchema = v.looseObject({ id: IdSchema });

/** Checks a parsed file. Its matches take long, and are left to `checkMatch`. */
export function readBackup(registry: Registry, file: unknown): Result<Backup, BackupProblem> {
  if (!isObject(file) || file.format !== BACKUP_FORMAT) return fail({ code: 'not-a-backup' });
  const { version, matches: listed, unchecked, setAside } = file;
  if (version !== BACKUP_VERSION) {
    const isNewer = typeof version === 'number' && version > BACKUP_VERSION;
    return fail({
      code: 'unreadable',
      refusal: isNewer ? { code: 'newer-version', version } : { code: 'bad-version' },
    });
  }
  const parts = checkParts(registry, file);
  if (!parts.ok) return parts;
  if (!Array.isArray(listed)) return fail({ code: 'bad-part', part: 'matches' });

  // What the writer had set aside as too new may be readable here.
  const contents: unknown[] = [...listed, ...(Array.isArray(setAside) ? setAside : [])];
  const checksums = new Set<unknown>(Array.isArray(unchecked) ? unchecked : []);
  const matches = contents.map((content, index) => {
    const read = typeof content === 'function' ? (content as () => unknown) : () => content;
    const isAsFound = (): boolean => index >= listed.length || checksums.has(checksumOf(JSON.stringify(read())));
    return { read, position: index + 1, isAsFound };
  });
  return ok({ ...parts.value, matches });
}

/** `damaged` is only what was so already when the backup was made. */
type Verdict = CheckedMatch | { readonly newer: Item } | 'damaged';

/** Replays a match. A failure makes the whole file bad. */
export function checkMatch(kind: Stored, listed: ListedMatch): Result<Verdict, BackupProblem> {
  const { position, isAsFound } = listed;
  const content = listed.read();
  const current = migrate(kind, content);
  const read = readEntry(kind, current.ok ? current.value : content);
  if (read.ok)
    return ok({ entry: toEntry(read.value, kind, current.ok ? current.value : {}), summary: summarise(read.value) });
  if (read.error.why === 'newer' && v.is(ItemSchema, content)) return ok({ newer: content });
  return isAsFound() ? ok('damaged') : fail({ code: 'bad-match', position, refusal: read.error.refusal ?? null });
}
