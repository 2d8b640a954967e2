import * as v from 'valibot';
import { fail, isObject, ok, type Result } from '../engine';

/** A value as it is stored, before its fields are checked. */
export type Content = Readonly<Record<string, unknown>>;

export type Unreadable = 'damaged' | 'newer';

/** Something stored that this release cannot read. It is never changed, and can be downloaded. */
export interface SetAside {
  readonly key: string;
  readonly why: Unreadable;
  readonly content: unknown;
}

/** A kind of thing that is stored. */
export interface Kind {
  /** Of its object store or its key in localStorage, and of its part of a backup. */
  readonly name: string;
  /** The first turns version 1 into version 2, and so on. They run when a value is read. */
  readonly migrations: readonly ((older: Content) => Content)[];
}

/** A kind with an object store of its own, by `id`. */
export interface Stored extends Kind {
  /** The key path of each index, by its name. */
  readonly indexes?: Readonly<Record<string, string | string[]>>;
}

export interface Item {
  readonly id: string;
}

export interface Collection<Value extends Item = Item> extends Stored {
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Its ids are those of matches, so an item is deleted, brought back and restored with its match. */
  readonly ofMatch: boolean;
  /** Joins two items with one id, with the same result in either order. A kind without it is in no backup. */
  merge?(ours: Value, theirs: Value): Value;
  /** What an item says of a match's first rounds, which also holds for a copy that parts from it later. Null if nothing. */
  ofFirstRounds?(item: Value, count: number): Value | null;
}

export const versionOf = ({ migrations }: Kind): number => migrations.length + 1;

/** Brings a value up to this release's version. A value that names no version has version 1. */
export function migrate(kind: Kind, given: unknown): Result<Content, Unreadable> {
  if (!isObject(given)) return fail('damaged');
  const { version = 1 } = given;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return fail('damaged');
  if (version === versionOf(kind)) return ok(given);
  if (version > versionOf(kind)) return fail('newer');
  try {
    const migrated = kind.migrations.slice(version - 1).reduce<Content>((older, step) => step(older), given);
    return ok({ ...migrated, version: versionOf(kind) });
  } catch {
    return fail('damaged');
  }
}

export function readItem<Value extends Item>(kind: Collection<Value>, given: unknown): Result<Value, Unreadable> {
  const content = migrate(kind, given);
  if (!content.ok) return content;
  const read = v.safeParse(kind.schema, content.value);
  return read.success ? ok(read.output) : fail('damaged');
}

/** An item as it is written. Version 1 goes without saying. */
export const toContent = (kind: Kind, item: Item): Item =>
  versionOf(kind) > 1 ? { ...item, ...{ version: versionOf(kind) } } : item;

/** Whether two values say the same as JSON, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  if (isObject(a) && isObject(b)) return Object.keys({ ...a, ...b }).every((key) => sameJson(a[key], b[key]));
  return a === b;
}
