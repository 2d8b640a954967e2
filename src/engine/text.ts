import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { TextProblem } from './problems';
import { fail, ok } from './result';
import type { Result } from './types';

export const MEBIBYTE: number = 1024 * 1024;

/** What a decoder puts in the place of bytes that are no text. */
export const REPLACEMENT = '\uFFFD';

export function parseJson(text: string): Result<unknown, TextProblem> {
  // UTF-16 without its mark passes for UTF-8 that is half zeros.
  if (text.includes('\0')) return fail({ code: 'bad-encoding' });
  const json = text.trim();
  if (json === '') return fail({ code: 'empty' });
  try {
    return ok(JSON.parse(json));
  } catch {
    return fail({ code: 'not-json' });
  }
}

/** A player's name may really hold the replacement character. The text then still accounts for every byte. */
function lostBytes(text: string, { length }: Uint8Array): boolean {
  if (!text.includes(REPLACEMENT)) return false;
  const marked = `\uFEFF${text}`;
  const encoder = new TextEncoder();
  return ![encoder.encode(text).length, encoder.encode(marked).length, 2 * marked.length].includes(length);
}

/** JSON as people save it: UTF-8 with or without a byte order mark, or UTF-16 with one. */
export function readJson(bytes: Uint8Array, mebibytes: number): Result<unknown, TextProblem> {
  if (bytes.length > mebibytes * MEBIBYTE) return fail({ code: 'too-large', mebibytes });
  const text = legacyHookDecode(bytes);
  return lostBytes(text, bytes) ? fail({ code: 'bad-encoding' }) : parseJson(text);
}
