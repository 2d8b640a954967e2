import * as v from 'valibot';
import { sameJson, type Content, type Unreadable } from './kind';

/** One field of a document. Each is read by itself, so that one which is not understood costs no other. */
export interface Field<Value> {
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly initial: Value;
  /** Joins this device's value and a backup's. Without it, the backup's is taken only in place of the initial one. */
  merge?(ours: Value, theirs: Value): Value;
  /** What to use for a value that a newer release may have written. Undefined if no release would write it. */
  fromNewer?(given: unknown): Value | undefined;
}

export type Fields<Values> = { readonly [Name in keyof Values]: Field<Values[Name]> };

export type ValuesOf<Table> = {
  readonly [Name in keyof Table]: Table[Name] extends Field<infer Value> ? Value : never;
};

export const flag = (initial: boolean): Field<boolean> => ({ schema: v.boolean(), initial });

/** A flag that is never lowered. */
export const milestone = (): Field<boolean> => ({ ...flag(false), merge: (ours, theirs) => ours || theirs });

export const united = (ours: readonly string[], theirs: readonly string[]): string[] =>
  [...new Set([...ours, ...theirs])].sort();

/** A set of texts that only grows. */
export const names = (): Field<readonly string[]> => ({
  schema: v.array(v.string()),
  initial: [],
  merge: united,
});

export const choice = <const Value extends string>(values: readonly Value[], initial: Value): Field<Value> => ({
  schema: v.picklist(values),
  initial,
  fromNewer: (given) => (typeof given === 'string' ? initial : undefined),
});

const listOf = <Values>(fields: Fields<Values>): [string, Field<unknown>][] => Object.entries(fields);

export function readField<Value>(field: Field<Value>, given: unknown): Value {
  if (given === undefined) return field.initial;
  const read = v.safeParse(field.schema, given);
  return read.success ? read.output : (field.fromNewer?.(given) ?? field.initial);
}

export const readFields = <Values>(fields: Fields<Values>, content: Content): Values =>
  Object.fromEntries(listOf(fields).map(([name, field]) => [name, readField(field, content[name])])) as Values;

function faultOf(field: Field<unknown>, given: unknown): Unreadable | null {
  if (given === undefined || v.is(field.schema, given)) return null;
  return field.fromNewer?.(given) === undefined ? 'damaged' : 'newer';
}

/** Why some field is not understood; null if all are. */
export function faultIn<Values>(fields: Fields<Values>, content: Content): Unreadable | null {
  const faults = listOf(fields).map(([name, field]) => faultOf(field, content[name]));
  return faults.includes('damaged') ? 'damaged' : (faults.find((fault) => fault !== null) ?? null);
}

/** A damaged field is shown as its default, and goes into a backup as that, since it would make the file a bad one. */
export const withoutDamaged = <Values>(fields: Fields<Values>, content: Content): Content =>
  Object.fromEntries(
    Object.entries(content).filter(([name, value]) => faultIn(fields, { [name]: value }) !== 'damaged'),
  );

/** Fields and values that this release does not know are kept: ours where we have one, otherwise theirs. */
export function mergeFields<Values>(fields: Fields<Values>, ours: Content, theirs: Content): Content {
  const merged = { ...theirs, ...ours };
  for (const [name, field] of listOf(fields)) {
    if (theirs[name] === undefined || faultOf(field, ours[name]) === 'newer') continue;
    const own = readField(field, ours[name]);
    if (field.merge) merged[name] = field.merge(own, readField(field, theirs[name]));
    else if (sameJson(own, field.initial)) merged[name] = theirs[name];
  }
  return merged;
}
