import * as v from 'valibot';
import { isObject } from '../engine';
import { STORAGE_VERSION, whyUnreadable, type SetAside } from './version';

/** A small document in localStorage, which can be read before the first paint. Every field has a default. */
export interface DocumentKind<Value> {
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, Value>;
}

const ASIDE = 'dominoes:aside:';

export const keyOf = ({ name }: Pick<DocumentKind<unknown>, 'name'>): string => `dominoes:${name}`;

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export const defaultsOf = <Value>(kind: DocumentKind<Value>): Value => v.parse(kind.schema, {});

export const wrapDocument = (value: object): object => ({ ...value, version: STORAGE_VERSION });

export function unwrapDocument<Value>(kind: DocumentKind<Value>, content: unknown): Value | null {
  if (!isObject(content)) return null;
  const { version, ...fields } = content;
  const read = v.safeParse(kind.schema, fields);
  return version === STORAGE_VERSION && read.success ? read.output : null;
}

/** Null when there is none to be had. An unreadable one is moved aside as it is. */
export function loadDocument<Value>(kind: DocumentKind<Value>): Value | null {
  try {
    const text = localStorage.getItem(keyOf(kind));
    if (text === null) return null;
    const value = unwrapDocument(kind, parse(text));
    if (value === null) {
      localStorage.setItem(`${ASIDE}${kind.name}-${Date.now()}`, text);
      localStorage.removeItem(keyOf(kind));
    }
    return value;
  } catch {
    return null;
  }
}

/** False when the browser refuses. */
export function saveDocument<Value extends object>(kind: DocumentKind<Value>, value: Value): boolean {
  try {
    localStorage.setItem(keyOf(kind), JSON.stringify(wrapDocument(value)));
    return true;
  } catch {
    return false;
  }
}

export function documentsSetAside(): SetAside[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(ASIDE))
      .map((key) => {
        const content = localStorage.getItem(key) ?? '';
        return { key, why: whyUnreadable(parse(content)), content };
      });
  } catch {
    return [];
  }
}

/** False when the key is not a document's. */
export function discardDocument(key: string): boolean {
  if (key.startsWith(ASIDE)) localStorage.removeItem(key);
  return key.startsWith(ASIDE);
}
