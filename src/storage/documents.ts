import { digest, fail, isObject, ok, range, type Result } from '../engine';
import { faultIn, readFields, type Fields } from './fields';
import { migrate, sameJson, versionOf, type Content, type Kind, type SetAside } from './kind';

/** A small document in localStorage, which can be read before the first paint. Each is a part of a backup. */
export interface DocumentKind<Values = object> extends Kind {
  readonly fields: Fields<Values>;
}

/** Every function throws when the browser refuses to read or to write. */
export interface Documents {
  /** With all that this release does not understand. Empty if there is none. */
  load(kind: DocumentKind): Content;
  /** Writes these fields and leaves the others as they are. Returns the whole. */
  change(kind: DocumentKind, changes: Content): Content;
  listSetAside(kinds: readonly DocumentKind[]): SetAside[];
  discard(key: string): void;
  /** Takes back a text that was set aside, unless it is here. */
  putAside(key: string, text: string): void;
}

export const ASIDE_PREFIX = 'dominoes:aside:';

export const keyOf = ({ name }: Kind): string => `dominoes:${name}`;

export const isDocumentKey = (key: string): boolean => key.startsWith(ASIDE_PREFIX);

export function unlessRefused<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export const keysFrom = (storage: Storage, prefix: string): string[] =>
  range(storage.length)
    .map((index) => storage.key(index) ?? '')
    .filter((key) => key.startsWith(prefix))
    .sort();

export const defaultsOf = <Values>(kind: DocumentKind<Values>): Values => readFields(kind.fields, {});

/** A document as it is written, with every field and its version. */
export const completeDocument = (kind: DocumentKind, content: Content): Content => ({
  ...defaultsOf(kind),
  version: versionOf(kind),
  ...content,
});

/** A newer version is read too: a field never changes its meaning without changing its name. */
export function readDocument(kind: DocumentKind, given: unknown): Result<Content, 'damaged'> {
  const content = migrate(kind, given);
  if (content.ok) return content;
  return content.error === 'newer' && isObject(given) ? ok(given) : fail('damaged');
}

function parse(kind: DocumentKind, text: string): Result<Content, 'damaged'> {
  try {
    return readDocument(kind, JSON.parse(text));
  } catch {
    return fail('damaged');
  }
}

export function createDocuments(storage: () => Storage): Documents {
  /** The copies that were set aside, oldest first. `whole` is the content of one that this release understands. */
  function copiesOf(kind: DocumentKind): (SetAside & { whole: Content | null })[] {
    return keysFrom(storage(), `${ASIDE_PREFIX}${kind.name}-`).map((key) => {
      const content = storage().getItem(key) ?? '';
      const read = parse(kind, content);
      if (!read.ok) return { key, content, why: read.error, whole: null };
      const why = Number(read.value.version) > versionOf(kind) ? 'newer' : faultIn(kind.fields, read.value);
      return { key, content, why: why ?? 'newer', whole: why ? null : read.value };
    });
  }

  const setAside = (kind: Kind, text: string): void =>
    storage().setItem(`${ASIDE_PREFIX}${kind.name}-${Date.now()}`, text);

  function load(kind: DocumentKind): Content {
    const text = storage().getItem(keyOf(kind));
    // An open tab of release 1.0 moves the whole document aside when it meets one value that it does not know.
    if (text === null) return copiesOf(kind).findLast(({ whole }) => whole)?.whole ?? {};
    const read = parse(kind, text);
    if (read.ok) return read.value;
    setAside(kind, text);
    storage().removeItem(keyOf(kind));
    return {};
  }

  function change(kind: DocumentKind, changes: Content): Content {
    const stored = load(kind);
    const shown: Content = { ...readFields<object>(kind.fields, stored) };
    const changed = Object.entries(changes).filter(
      ([name, value]) => !sameJson(value, shown[name]) && !sameJson(value, stored[name]),
    );
    const replaced = Object.fromEntries(changed.map(([name]) => [name, stored[name]]));
    if (faultIn(kind.fields, replaced)) setAside(kind, JSON.stringify(stored));
    const content = completeDocument(kind, { ...stored, ...Object.fromEntries(changed) });
    storage().setItem(keyOf(kind), JSON.stringify(content));
    for (const { key, whole } of copiesOf(kind)) if (whole) storage().removeItem(key);
    return content;
  }

  return {
    load,
    change,
    listSetAside: (kinds) => kinds.flatMap(copiesOf).filter(({ whole }) => !whole),
    discard: (key) => storage().removeItem(key),
    putAside(key, text) {
      const here = storage().getItem(key);
      if (here !== text) storage().setItem(here === null ? key : `${key}-${digest(text).join('')}`, text);
    },
  };
}
