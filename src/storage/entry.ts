import * as v from 'valibot';
import {
  digest,
  fail,
  isObject,
  matchWinners,
  ok,
  range,
  readLevel,
  readRecordValue,
  toRecord,
  type Level,
  type Match,
  type MatchDetails,
  type MatchRecord,
  type Refusal,
  type Result,
  type Rules,
} from '../engine';
import { migrate, sameJson, versionOf, type Content, type SetAside, type Stored } from './kind';

/** Two versions of one match are joined by the rule in `merge-matches.ts`. */
export const MATCHES: Stored = {
  name: 'matches',
  migrations: [],
  indexes: { status: 'status', recent: ['status', 'updatedAt'] },
};

const FLAGS = {
  /** The challenge that the match was opened from, so that opening it again resumes the match. */
  challenge: v.optional(v.string()),
  /** Set on a match that arrived with moves made for the player: true until the player says that it is their own. */
  shared: v.optional(v.boolean()),
  /** A shared match that arrived unfinished, so that the player sits in its first seat. */
  takenOver: v.optional(v.literal(true)),
  /** A copy of another match, made to try a move again. */
  retry: v.optional(v.literal(true)),
  /** A simpler bot made a move for one that could not think. */
  standIn: v.optional(v.literal(true)),
};

/** What this player notes about a match. Flags are in its summary and in backups, but not in a shared record. */
export type Flags = Readonly<v.InferOutput<v.ObjectSchema<typeof FLAGS, undefined>>>;

export const FlagsSchema: v.GenericSchema<unknown, Flags> = v.looseObject(FLAGS);

export type FullDetails = MatchDetails & Required<Pick<MatchDetails, 'seed' | 'names' | 'levels' | 'assisted'>>;

export interface SavedMatch {
  readonly id: string;
  /** Rises with every write, so that a tab can tell when another has written. 0 before the first. */
  readonly revision: number;
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly marks?: Flags | undefined;
  readonly match: Match;
  readonly details: FullDetails;
}

/** A match as the database holds it. */
export interface Entry extends Omit<SavedMatch, 'match' | 'details'> {
  readonly version: number;
  readonly status: 'open' | 'finished';
  readonly record: MatchRecord;
  /** The marks of shorter versions that restoring has joined with it. Only `merge-matches.ts` reads them. */
  readonly stages?: unknown;
}

export interface UnreadableEntry extends SetAside {
  /** Why its record was refused, if that is the cause. */
  readonly refusal?: Refusal;
}

export const DEFAULT_LEVEL: Level = 'medium';

/** A child gets the gentlest opponent, from Home and by a link alike. */
export const STARS_LEVEL: Level = 'easy';

export const completeDetails = (rules: Rules, given: MatchDetails, seed: string): FullDetails => ({
  ...given,
  seed: given.seed ?? seed,
  names: range(rules.players).map((seat) => given.names?.[seat] ?? ''),
  levels: range(rules.players).map((seat) => (seat === 0 ? null : (given.levels?.[seat] ?? DEFAULT_LEVEL))),
  assisted: given.assisted ?? false,
});

export const asAssisted = (saved: SavedMatch): SavedMatch => ({
  ...saved,
  details: { ...saved.details, assisted: true },
});

/** `earlier` is the entry that this one replaces. Its fields that this release does not know are kept. */
export const toEntry = (
  { match, details, ...heading }: SavedMatch,
  kind: Stored = MATCHES,
  earlier: Content = {},
): Entry => ({
  ...earlier,
  version: versionOf(kind),
  ...heading,
  status: matchWinners(match) ? 'finished' : 'open',
  record: { ...(isObject(earlier.record) && earlier.record), ...toRecord(match, details) },
});

const LAST_DATE = 8.64e15;
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE));

export const IdSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[\w-]+$/));

const Heading = v.object({
  id: IdSchema,
  revision: v.pipe(v.number(), v.integer()),
  createdAt: Time,
  updatedAt: Time,
  marks: v.optional(FlagsSchema),
});

export const hasHeading = (content: Content): boolean => v.is(Heading, content);

const NEWER_CODES: readonly Refusal['code'][] = ['newer-version', 'unknown-option', 'option-not-a-choice'];

/** Playing on against another bot would change the match for good. */
const hasNewerBot = (record: unknown): boolean =>
  isObject(record) &&
  Array.isArray(record.levels) &&
  record.levels.some((level) => typeof level === 'string' && !readLevel(level));

/** The gate for a stored match: it is migrated, and then replayed. */
export function readEntry(kind: Stored, content: unknown): Result<SavedMatch, UnreadableEntry> {
  const key = isObject(content) ? String(content.id) : '';
  const current = migrate(kind, content);
  if (!current.ok) return fail({ key, why: current.error, content });
  const heading = v.safeParse(Heading, current.value);
  if (!heading.success) return fail({ key, why: 'damaged', content });
  const record = readRecordValue(current.value.record);
  if (!record.ok) {
    const refusal = record.error;
    return fail({ key, why: NEWER_CODES.includes(refusal.code) ? 'newer' : 'damaged', content, refusal });
  }
  if (hasNewerBot(current.value.record)) return fail({ key, why: 'newer', content });
  const { match, details } = record.value;
  return ok({ ...heading.output, match, details: completeDetails(match.rules, details, key) });
}

/** A match's deals and moves as one text, so that "played further" is "starts with". */
export const playTextOf = ({ rounds }: Pick<MatchRecord, 'rounds'>): string =>
  rounds.map(({ hands, pile, moves }) => [...hands, pile, ...moves, ''].join(' ')).join('');

/** Whether two versions have the same moves and marks, whenever each was written. */
export const isSameMatch = (a: SavedMatch, b: SavedMatch): boolean =>
  sameJson([toRecord(a.match, a.details), a.marks], [toRecord(b.match, b.details), b.marks]);

/**
 * A match that was played differently on two devices or in two tabs is stored once for each way. These copies form a
 * family: the id of each follows from the one before, so that restoring again finds them all.
 */
export const nextCopyId = (id: string): string => `${id}-${digest(id).slice(0, 3).join('')}`;
