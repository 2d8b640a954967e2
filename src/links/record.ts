import {
  fail,
  MEBIBYTE,
  readJson,
  readRecordValue,
  RECORD_MEBIBYTES,
  type Match,
  type MatchDetails,
  type ReadRecord,
  type Refusal,
  type Result,
} from '../engine';
import { isPacked, packRecord, unpackRecord } from '../engine/packed-record';
import { RECORD_PREFIX } from './new-match';

/** A whole match in a link. The game writes the packed form, and reads that and plain JSON. */

export function recordLink(match: Match, details: MatchDetails): string {
  const base64 = btoa(Array.from(packRecord(match, details), (byte) => String.fromCharCode(byte)).join(''));
  return `#match=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** The base64 ends at the first character that cannot be part of it. A line that a mail program folded is joined up. */
function bytesOf(hash: string): Uint8Array {
  const text = hash
    .replace(RECORD_PREFIX, '')
    .replace(/%([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  const base64 = (text.replace(/\s/g, '').split(/[^\w+/-]/, 1)[0] ?? '').replaceAll('-', '+').replaceAll('_', '/');
  // One character past a group of four is less than a byte.
  const whole = base64.length % 4 === 1 ? base64.slice(0, -1) : base64;
  return Uint8Array.from(atob(whole), (character) => character.charCodeAt(0));
}

/** Null if the link was cut short or damaged on its way. Otherwise its record, or why that is refused. */
export function readRecordLink(hash: string): Result<ReadRecord, Refusal> | null {
  const bytes = bytesOf(hash);
  if (bytes.length > RECORD_MEBIBYTES * MEBIBYTE) return fail({ code: 'too-large', mebibytes: RECORD_MEBIBYTES });
  if (isPacked(bytes)) {
    const record = unpackRecord(bytes);
    return record && readRecordValue(record);
  }
  const json = readJson(bytes, RECORD_MEBIBYTES);
  return json.ok ? readRecordValue(json.value) : null;
}
