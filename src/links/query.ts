import { digest, OPTION_KEYS } from '../engine';

/** The query of a link, as it was meant before a mail program or a messenger had its way with it. */

/** The parameters that decide which match a query opens. */
export const MATCH_KEYS: readonly string[] = [...OPTION_KEYS, 'preset', 'seed', 'bots'];

const SEALED_KEYS = [...MATCH_KEYS, 'challenge'];

const KEYS = [...SEALED_KEYS, 'seal', 'name', 'pace', 'lang', 'puzzle', 'n'];

/** Tracking parameters behind a second question mark. */
const TRACKING = /\?[\w-]+=.*$/s;

/** What follows a link in a sentence. */
const PUNCTUATION = /[\s.,;:!?)\]}>'"’”»…]/;

function withoutEnding(text: string): string {
  const value = text.replace(TRACKING, '');
  let end = value.length;
  while (end > 0 && PUNCTUATION.test(value.charAt(end - 1))) end--;
  return value.slice(0, end);
}

function tidyValue(key: string, value: string): string {
  // A seed may be any text, so nothing in it can be told from an ending.
  if (key === 'seed') return value;
  return key === 'name' ? value.replace(TRACKING, '') : withoutEnding(value).trim().toLowerCase();
}

/** A query that was percent-encoded as a whole has no bare `=` before whatever was added to it afterwards. */
const decodedWhole = (search: string): string =>
  search.replace(/^[^=&?]*(?=$|[&?])/, (start) =>
    /%3d/i.test(start) ? (new URLSearchParams(`text=${start.replaceAll('+', '%2B')}`).get('text') ?? start) : start,
  );

/** The parameters that the game knows, under their own names. */
export function readQuery(search: string): URLSearchParams {
  const given = new URLSearchParams(decodedWhole(search.replace(/^\?/, '')).replace(/&(amp;)+/gi, '&'));
  const query = new URLSearchParams();
  for (const [name, value] of given) {
    const key = KEYS.find((known) => known.toLowerCase() === name.toLowerCase());
    if (key) query.append(key, tidyValue(key, value));
  }
  return query;
}

export function sealOf(query: URLSearchParams): string {
  const sealed = SEALED_KEYS.filter((key) => query.has(key)).sort();
  const bytes = digest(JSON.stringify(sealed.map((key) => [key, query.getAll(key)]))).slice(0, 3);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * A query that can tell its own end. Its seal, a checksum of the rest, comes first and so outlasts any cut. `players`
 * comes last, so that the query never ends on its seed.
 */
export function writeQuery({ players, ...others }: Readonly<Record<string, string | number | boolean>>): string {
  const query = new URLSearchParams(Object.entries({ ...others, players }).map(([key, value]) => [key, String(value)]));
  return `seal=${sealOf(readQuery(query.toString()))}&${query.toString()}`;
}

/** A query that the game wrote has lost its end or was changed, and would open another game. */
export const isDamaged = (query: URLSearchParams): boolean => query.has('seal') && query.get('seal') !== sealOf(query);
