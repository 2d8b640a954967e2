import * as v from 'valibot';
import {
  fail,
  isObject,
  matchWinners,
  ok,
  range,
  readRecordValue,
  toRecord,
  type Level,
  type Match,
  type MatchDetails,
  type MatchRecord,
  type Result,
  type Rules,
} from '../engine';
import { STORAGE_VERSION, whyUnreadable, type SetAside } from './version';

export interface SavedMatch {
  readonly id: string;
  /** Rises with every write, so that a tab can tell when another has written. 0 before the first. */
  readonly revision: number;
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly match: Match;
  readonly details: Required<MatchDetails>;
}

/** A match as the database holds it. */
export interface Entry extends Omit<SavedMatch, 'match' | 'details'> {
  readonly version: typeof STORAGE_VERSION;
  readonly status: 'open' | 'finished';
  readonly record: MatchRecord;
}

export const DEFAULT_LEVEL: Level = 'medium';

export const completeDetails = (rules: Rules, given: MatchDetails, seed: string): Required<MatchDetails> => ({
  seed: given.seed ?? seed,
  names: range(rules.players).map((seat) => given.names?.[seat] ?? ''),
  levels: range(rules.players).map((seat) => (seat === 0 ? null : (given.levels?.[seat] ?? DEFAULT_LEVEL))),
  assisted: given.assisted ?? false,
});

export const toEntry = ({ match, details, ...heading }: SavedMatch): Entry => ({
  version: STORAGE_VERSION,
  ...heading,
  status: matchWinners(match) ? 'finished' : 'open',
  record: toRecord(match, details),
});

const LAST_DATE = 8.64e15;
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE));

const Heading = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  revision: v.pipe(v.number(), v.integer()),
  createdAt: Time,
  updatedAt: Time,
});

export function readEntry(key: string, content: unknown): Result<SavedMatch, SetAside> {
  const heading = v.safeParse(Heading, content);
  if (!heading.success || !isObject(content) || content.version !== STORAGE_VERSION) {
    return fail({ key, why: whyUnreadable(content), content });
  }
  const record = readRecordValue(content.record);
  if (!record.ok) return fail({ key, why: record.error.code === 'newer-version' ? 'newer' : 'damaged', content });
  const { match, details } = record.value;
  return ok({ ...heading.output, match, details: completeDetails(match.rules, details, heading.output.id) });
}
