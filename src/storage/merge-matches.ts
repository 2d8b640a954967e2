import * as v from 'valibot';
import { at } from '../engine';
import { FlagsSchema, nextCopyId, playTextOf, type Entry, type Flags } from './entry';
import { sameJson } from './kind';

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

const tableOf = ({ entry: { record } }: Version): string => JSON.stringify([record.rules, record.seed]);

const textOf = (version: Version): string => tableOf(version) + playTextOf(version.entry.record);

/** How many rounds two versions have alike before they part. */
export function roundsInCommon(a: Version, b: Version): number {
  if (tableOf(a) !== tableOf(b)) return 0;
  const { rounds } = a.entry.record;
  const parting = rounds.findIndex((round, index) => !sameJson(round, b.entry.record.rounds[index]));
  return parting < 0 ? rounds.length : parting;
}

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
  const family = [...ours, ...theirs];
  return lines.map((line) => ({ ...line, members: family.filter((member) => contains(line.furthest, member)) }));
}

/**
 * How a version was marked when its story had this length. The stages of a version outlive its joining with a longer
 * one, since they also hold for any other way of playing on from there that a later backup brings.
 */
const StageSchema = v.object({ length: v.number(), assisted: v.boolean(), marks: v.optional(FlagsSchema) });

type Stage = v.InferOutput<typeof StageSchema>;

const StagesSchema = v.fallback(v.array(StageSchema), []);

/** The stages of a version through which this text has passed too. */
function stagesOn(text: string, version: Version): Stage[] {
  const { record, marks, stages } = version.entry;
  const [table, story] = [tableOf(version), playTextOf(record)];
  const own = { length: story.length, assisted: record.assisted ?? false, marks };
  return [own, ...v.parse(StagesSchema, stages)].filter(
    ({ length }) => length <= story.length && text.startsWith(table + story.slice(0, length)),
  );
}

/** The Assisted mark never clears, and a match stays shared only while no device has called it its own. */
function joinStages(stages: readonly Stage[]): Omit<Stage, 'length'> {
  const assisted = stages.some((stage) => stage.assisted);
  if (stages.every(({ marks }) => !marks)) return { assisted };
  const marks = stages.reduceRight<Flags>((merged, stage) => ({ ...merged, ...stage.marks }), {});
  if (marks.shared === undefined) return { assisted, marks };
  return { assisted, marks: { ...marks, shared: stages.every((stage) => stage.marks?.shared) } };
}

/** The furthest version, with the marks of every stage that it has passed through, whichever version knows of it. */
export function joinLine({ furthest, members }: Line<Version>, family: readonly Version[]): Entry {
  if (family.length === 1) return furthest.entry;
  const text = textOf(furthest);
  const passed = family.flatMap((version) => stagesOn(text, version));
  const stages = [...new Set(passed.map(({ length }) => length))]
    .sort((a, b) => a - b)
    .slice(0, -1)
    .map((length) => ({ length, ...joinStages(passed.filter((stage) => stage.length === length)) }));
  const { assisted, marks } = joinStages(passed);
  return {
    ...furthest.entry,
    updatedAt: Math.min(...members.filter((member) => textOf(member) === text).map(({ entry }) => entry.updatedAt)),
    ...(marks && { marks }),
    ...(stages.length > 0 && { stages }),
    record: { ...furthest.entry.record, assisted },
  };
}
