import { at, digest } from '../engine';
import { storyOf, type Entry, type Marks } from './entry';

/**
 * A match that was played differently on two devices is stored once for each way. These copies form a family: the id of
 * each follows from the one before, so that restoring again finds them all.
 */
export const nextCopyId = (id: string): string => `${id}-${digest(id).slice(0, 3).join('')}`;

/** The id that the match had before any copy was made. */
export function familyOf(id: string): string {
  const before = /^(.+)-\d{3,9}$/.exec(id)?.[1];
  return before !== undefined && nextCopyId(before) === id ? familyOf(before) : id;
}

export interface Version {
  readonly entry: Entry;
}

/** One way in which a match was played. */
export interface Line<Member extends Version> {
  /** The stored version that it continues; null if it is new here. */
  readonly ours: Member | null;
  /** The version that was played furthest. */
  readonly furthest: Member;
  /** All versions that it contains, the two above among them. */
  readonly members: readonly Member[];
}

const textOf = ({ entry: { record } }: Version): string =>
  JSON.stringify([record.rules, record.seed]) + storyOf(record);

/** Sorts the versions of a family into lines. No stored version is ever dropped, and no move. */
export function linesOf<Member extends Version>(ours: readonly Member[], theirs: readonly Member[]): Line<Member>[] {
  if (ours.length === 0 && theirs.length === 1) return [{ ours: null, furthest: at(theirs, 0), members: theirs }];
  const texts = new Map([...ours, ...theirs].map((member) => [member, textOf(member)]));
  const lengthOf = (member: Member): number => texts.get(member)?.length ?? 0;
  const contains = (a: Member, b: Member): boolean => texts.get(a)?.startsWith(texts.get(b) ?? '') ?? false;

  const lines = ours.map((member): { ours: Member | null; furthest: Member } => ({ ours: member, furthest: member }));
  for (const member of theirs.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    if (lines.some(({ furthest }) => contains(furthest, member))) continue;
    const shorter = lines.find(({ furthest }) => contains(member, furthest));
    if (shorter) shorter.furthest = member;
    else lines.push({ ours: null, furthest: member });
  }
  return lines.map((line) => {
    // What a new line shares with a stored version, such as its first round's review, belongs to both.
    const candidates = line.furthest === line.ours ? [line.ours, ...theirs] : [...ours, ...theirs];
    const members = candidates.filter((member) => contains(line.furthest, member));
    return { ...line, members };
  });
}

/** A match stays shared only while no device has called it its own. */
function mergeMarks(entries: readonly Entry[]): Marks | undefined {
  if (entries.every(({ marks }) => !marks)) return undefined;
  const marks = entries.reduceRight<Marks>((merged, entry) => ({ ...merged, ...entry.marks }), {});
  return marks.shared === undefined ? marks : { ...marks, shared: entries.every((entry) => entry.marks?.shared) };
}

/** The furthest version, with the marks of all. The Assisted mark never clears. */
export function joinLine({ furthest, members }: Line<Version>): Entry {
  if (members.length === 1) return furthest.entry;
  const entries = members.map(({ entry }) => entry);
  const text = textOf(furthest);
  const marks = mergeMarks(entries);
  return {
    ...furthest.entry,
    updatedAt: Math.min(...members.filter((member) => textOf(member) === text).map(({ entry }) => entry.updatedAt)),
    ...(marks && { marks }),
    record: { ...furthest.entry.record, assisted: entries.some(({ record }) => record.assisted) },
  };
}
