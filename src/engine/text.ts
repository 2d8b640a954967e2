import type { TextProblem } from './problems';
import { fail, ok } from './result';
import type { Result } from './types';

export const MEBIBYTE: number = 1024 * 1024;

/** By the byte order mark that the text begins with. */
export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

function decode(bytes: Uint8Array): string | null {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    // UTF-16 without its mark passes for UTF-8 that is half zeros.
    return text.includes('\0') ? null : text;
  } catch {
    return null;
  }
}

/** How much text V8 quotes before a token that it did not expect. */
const QUOTED_BEFORE = 10;

function positionOf(message: string, text: string): number | null {
  const position = /position (\d+)/.exec(message);
  if (position) return Number(position[1]);
  const [, token = '', cut, excerpt] = /token '(.+?)', (\.{3})?"(.*)"/s.exec(message) ?? [];
  return excerpt ? text.indexOf(excerpt) + (cut ? QUOTED_BEFORE : excerpt.indexOf(token)) : null;
}

/** Engines word the place of a syntax error differently, and some give none. */
function lineOf(error: unknown, text: string): number | null {
  const message = error instanceof Error ? error.message : '';
  const position = positionOf(message, text);
  if (position !== null) return text.slice(0, position).split(/\r\n|\r|\n/).length;
  const line = /line (\d+)/.exec(message);
  return line ? Number(line[1]) : null;
}

/** JSON as people save it: UTF-8 with or without a byte order mark, or UTF-16 with one. */
export function readJson(bytes: Uint8Array, mebibytes: number): Result<unknown, TextProblem> {
  if (bytes.length > mebibytes * MEBIBYTE) return fail({ code: 'too-large', mebibytes });
  const text = decode(bytes);
  if (text === null) return fail({ code: 'bad-encoding' });
  if (text.trim() === '') return fail({ code: 'empty' });
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    return fail({ code: 'not-json', line: lineOf(error, text) });
  }
}
