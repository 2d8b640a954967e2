import { fail, isObject, ok, type Result } from '../engine';
import {
  BATCH,
  checkMatch,
  readBackup,
  type Backup,
  type BackupProblem,
  type CheckedMatch,
  type ListedMatch,
  type OnProgress,
} from './backup';
import type { Database, Writing } from './database';
import { DELETED, getDeleted, putBack } from './deleted';
import { hasHeading, nextCopyId, readEntry, toEntry, type Entry } from './entry';
import { migrate, readItem, sameJson, toContent, type Collection, type Item, type Stored } from './kind';
import { familyOf, joinLine, linesOf, roundsInCommon, type Line } from './merge-matches';
import { SUMMARIES, summarise } from './summary';

/** Each match of a backup counts in exactly one of these. */
export interface Restored {
  added: number;
  further: number;
  known: number;
  /** From a newer release, and set aside. */
  newer: number;
}

export interface Restoration extends Pick<Backup, 'documents' | 'asideTexts' | 'hasUnknownParts'> {
  readonly counts: Restored;
  /** How many things were damaged already when the backup was made. They are not restored. */
  readonly damaged: number;
}

export type RestoreResult = Result<Restoration, BackupProblem>;

/** How far the replay may run ahead of the disk, which works in bursts. */
const BATCHES_AHEAD = 10;

/** Thrown to undo the transaction. */
class BadBackup extends Error {
  readonly problem: BackupProblem;

  constructor(problem: BackupProblem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** One version of a match, here or in the backup. */
interface Member {
  readonly entry: Entry;
  /** Its items in the collections that belong to matches, by the collection's name. */
  readonly items: Readonly<Record<string, readonly unknown[]>>;
  /** Known only for a version in the backup. */
  readonly summary?: CheckedMatch['summary'];
  /** Takes a version out of the recently deleted. */
  readonly bringBack?: () => void;
}

function groupBy<Value>(values: readonly Value[], keyOf: (value: Value) => string): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** Null if it cannot be read. One that equals a checked version needs no replay. */
function storedEntry(kind: Stored, content: unknown, checked: readonly Member[]): Entry | null {
  const current = migrate(kind, content);
  if (!current.ok) return null;
  const twin = checked.find(({ entry }) => sameJson(entry.record, current.value.record));
  if (twin && hasHeading(current.value))
    return { ...twin.entry, marks: undefined, ...current.value, record: twin.entry.record };
  const read = readEntry(kind, current.value);
  return read.ok ? toEntry(read.value, kind, current.value) : null;
}

/** Merges the items into one with this id. An item from a newer release is left as it is. */
function putMerged(writing: Writing, kind: Collection, id: string, contents: readonly unknown[]): void {
  const items = contents.map((content) => readItem(kind, content));
  if (items.some((item) => !item.ok && item.error === 'newer')) return;
  const [first, ...rest] = items.flatMap((item) => (item.ok ? [{ ...item.value, id }] : []));
  if (first)
    writing.put(
      kind,
      toContent(
        kind,
        rest.reduce((ours, theirs) => kind.merge?.(ours, theirs) ?? ours, first),
      ),
    );
}

/** What a version has in a collection that also holds for this line. */
function itemsFor(kind: Collection, line: Line<Member>, member: Member): readonly unknown[] {
  const contents = member.items[kind.name] ?? [];
  if (line.members.includes(member)) return contents;
  const rounds = roundsInCommon(line.furthest, member);
  return contents.flatMap((content) => {
    const item = readItem(kind, content);
    const part = item.ok && kind.ofFirstRounds?.(item.value, rounds);
    return part ? [toContent(kind, part)] : [];
  });
}

async function restoreInto(
  db: Database,
  writing: Writing,
  backup: Backup,
  onProgress: OnProgress,
): Promise<Restoration> {
  const { matches, collections } = db.registry;
  const merged = collections.filter(({ merge }) => merge);
  const ofMatches = merged.filter(({ ofMatch }) => ofMatch);
  const itemsById = new Map(merged.map(({ name }) => [name, groupBy(backup.collections[name] ?? [], ({ id }) => id)]));
  const itemsBy = (find: (name: string, index: number) => readonly unknown[]): Member['items'] =>
    Object.fromEntries(ofMatches.map(({ name }, index) => [name, find(name, index)]));
  const itemsInBackup = (id: string): Member['items'] => itemsBy((name) => itemsById.get(name)?.get(id) ?? []);

  const taken = new Set((await Promise.all([writing.keys(matches), writing.keys(DELETED)])).flat());
  const familiesHere = groupBy([...taken], (id) => familyOf(String(id)));
  const counts: Restored = { added: 0, further: 0, known: 0, newer: 0 };
  const newerMatches: Item[] = [];
  let damaged = 0;

  function takeId(wanted: string): string {
    if (taken.has(wanted)) return takeId(nextCopyId(wanted));
    taken.add(wanted);
    return wanted;
  }

  async function storedMember(id: string, theirs: readonly Member[]): Promise<Member | null> {
    const [live, ...items] = await Promise.all([matches, ...ofMatches].map((kind) => writing.get(kind, id)));
    const deleted = live === undefined ? await getDeleted(writing, id) : null;
    const entry = storedEntry(matches, deleted ? deleted.parts[matches.name] : live, theirs);
    if (!entry) return null;
    if (!deleted) return { entry, items: itemsBy((_, index) => [items[index]]) };
    return { entry, items: itemsBy((name) => [deleted.parts[name]]), bringBack: () => putBack(db, writing, deleted) };
  }

  function summaryOf(entry: Entry, { summary, entry: source }: Member): unknown {
    if (entry.status === 'open' || (summary && entry === source)) return summary;
    const read = readEntry(matches, entry);
    return read.ok && summarise(read.value);
  }

  function putLine(line: Line<Member>, family: readonly Member[]): void {
    const { ours, furthest } = line;
    const joined = joinLine(line, family);
    const id = ours?.entry.id ?? takeId(joined.id);
    ours?.bringBack?.();
    if (!ours || !sameJson(joined, ours.entry)) {
      const revision = Math.max(joined.revision, (ours?.entry.revision ?? 0) + 1);
      const summary = summaryOf(joined, furthest);
      writing.put(matches, { ...joined, id, revision });
      if (isObject(summary)) writing.put(SUMMARIES, { ...summary, id });
    }
    for (const kind of ofMatches)
      putMerged(
        writing,
        kind,
        id,
        family.flatMap((member) => itemsFor(kind, line, member)),
      );
  }

  function check(listed: ListedMatch): Member[] {
    const verdict = checkMatch(matches, listed);
    if (!verdict.ok) throw new BadBackup(verdict.error);
    if (verdict.value === 'damaged') damaged++;
    else if ('newer' in verdict.value) newerMatches.push(verdict.value.newer);
    else return [{ items: itemsInBackup(verdict.value.entry.id), ...verdict.value }];
    return [];
  }

  async function restoreFamily(family: string, theirs: readonly Member[]): Promise<void> {
    if (theirs.length === 0) return;
    const stored = await Promise.all((familiesHere.get(family) ?? []).map((id) => storedMember(id, theirs)));
    const ours = stored.filter((member) => member !== null);
    // A deleted version stays deleted unless the backup holds it.
    const lines = linesOf(ours, theirs).filter(
      (line) => !line.ours?.bringBack || line.members.some((member) => theirs.includes(member)),
    );
    for (const line of lines) putLine(line, [...ours, ...theirs]);
    const added = lines.filter((line) => !line.ours || line.ours.bringBack).length;
    const further = lines.filter((line) => line.ours && !line.ours.bringBack && line.furthest !== line.ours).length;
    counts.added += added;
    counts.further += further;
    counts.known += Math.max(0, theirs.length - added - further);
  }

  async function keepNewer(content: Item): Promise<void> {
    const ids = familiesHere.get(familyOf(content.id)) ?? [];
    const stored = await Promise.all(ids.map((id) => writing.get(matches, id)));
    if (stored.some((other) => isObject(other) && sameJson({ ...other, id: content.id }, content))) return;
    const id = takeId(content.id);
    writing.put(matches, { ...content, id });
    for (const kind of ofMatches) putMerged(writing, kind, id, itemsInBackup(content.id)[kind.name] ?? []);
  }

  const families = [
    ...groupBy(backup.matches, ({ read }) => {
      const content = read();
      return familyOf(isObject(content) && typeof content.id === 'string' ? content.id : '');
    }),
  ];
  const written: Promise<unknown>[] = [];
  for (let start = 0; start < families.length; start += BATCH) {
    const batch = families.slice(start, start + BATCH);
    await Promise.all([
      written.length >= BATCHES_AHEAD && written.shift(),
      ...batch.map(async ([family, listed]) => restoreFamily(family, listed.flatMap(check))),
    ]);
    // Requests are answered in order, so this one says that the batch is written. Its failure is the transaction's.
    written.push(writing.get(matches, '').catch(() => undefined));
    onProgress(start / families.length);
  }
  for (const content of newerMatches) await keepNewer(content);
  for (const kind of merged.filter(({ ofMatch }) => !ofMatch)) {
    for (const [id, items] of itemsById.get(kind.name) ?? [])
      putMerged(writing, kind, id, [await writing.get(kind, id), ...items]);
  }
  const { documents, asideTexts, hasUnknownParts } = backup;
  return { counts: { ...counts, newer: newerMatches.length }, damaged, documents, asideTexts, hasUnknownParts };
}

/**
 * Merges the matches and collections of a parsed file, and only ever adds. Matches are stored as they pass their replay,
 * but all in one transaction, so a bad one anywhere changes nothing. The documents are left to the caller.
 */
export async function restoreBackup(db: Database, file: unknown, onProgress: OnProgress): Promise<RestoreResult> {
  const backup = readBackup(db.registry, file);
  if (!backup.ok) return backup;
  try {
    return ok(await db.write((writing) => restoreInto(db, writing, backup.value, onProgress)));
  } catch (error) {
    return fail(error instanceof BadBackup ? error.problem : { code: 'cannot-store' });
  }
}
