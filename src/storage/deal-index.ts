import {
  at,
  HUMAN,
  isObject,
  optionsOf,
  readRules,
  scoresOf,
  toRecord,
  type Match,
  type MatchDetails,
  type Result,
  type Rules,
} from '../engine';
import { allItems } from './collections';
import type { Database } from './database';
import { completeDetails, playTextOf, readEntry, type SavedMatch } from './entry';
import { sameJson } from './kind';
import { loadMatch, unfinishedEntries } from './matches';
import { SUMMARIES } from './summary';

/** Finding a match among all that are saved, without replaying them. */

/** What can be told of a match without a replay. */
export interface IndexedMatch {
  readonly id: string;
  readonly seed: unknown;
  readonly options: Readonly<Record<string, unknown>>;
  readonly rounds: number;
  readonly marks?: unknown;
  /** Of a finished match only. */
  readonly scores?: readonly number[];
  /** Null if it turns out to be unreadable. */
  readonly load: () => Promise<SavedMatch | null>;
}

function dealsAlike(options: IndexedMatch['options'], rules: Rules): boolean {
  const other = readRules(options);
  return (
    other.ok &&
    other.value.set === rules.set &&
    other.value.players === rules.players &&
    other.value.handSize === rules.handSize
  );
}

/** What a record leaves out may be anything, such as the player's name. A match that has since become assisted is still the same match. */
function holdsRecord(saved: SavedMatch, match: Match, given: MatchDetails): boolean {
  const details = completeDetails(match.rules, { ...saved.details, ...given }, saved.details.seed);
  const names = details.names.with(HUMAN, details.names[HUMAN] || at(saved.details.names, HUMAN));
  const asStored = { ...details, names, assisted: details.assisted || saved.details.assisted };
  return sameJson(asStored, saved.details) && playTextOf(toRecord(saved.match)) === playTextOf(toRecord(match));
}

export const indexedOf = (saved: SavedMatch): IndexedMatch => ({
  id: saved.id,
  seed: saved.details.seed,
  options: optionsOf(saved.match.rules),
  rounds: saved.match.rounds.length,
  marks: saved.marks,
  load: async () => saved,
});

const valueOf = (read: Result<SavedMatch, unknown>): SavedMatch | null => (read.ok ? read.value : null);

/** A new match waits for these two, so they reject if the database is slow to open. */
export async function unfinishedInIndex(db: Database): Promise<IndexedMatch[]> {
  await db.openSoon();
  return (await unfinishedEntries(db)).flatMap((entry): IndexedMatch[] => {
    if (!isObject(entry) || !isObject(entry.record)) return [];
    const { seed, rules, rounds } = entry.record;
    if (!isObject(rules) || !Array.isArray(rounds)) return [];
    const load: IndexedMatch['load'] = async () => valueOf(readEntry(db.registry.matches, entry));
    return [{ id: String(entry.id), seed, options: rules, rounds: rounds.length, marks: entry.marks, load }];
  });
}

export async function storedInIndex(db: Database): Promise<IndexedMatch[]> {
  const unfinished = await unfinishedInIndex(db);
  const summaries = await allItems(db, SUMMARIES);
  return [
    ...unfinished,
    ...summaries.map((summary) => ({ ...summary, load: async () => valueOf(await loadMatch(db, summary.id)) })),
  ];
}

const withSameDeals = (outlines: readonly IndexedMatch[], { id, match, details }: SavedMatch): IndexedMatch[] =>
  outlines.filter((other) => other.seed === details.seed && other.id !== id && dealsAlike(other.options, match.rules));

export const hasSeenDeals = (outlines: readonly IndexedMatch[], saved: SavedMatch): boolean =>
  withSameDeals(outlines, saved).some(({ rounds }) => rounds > 0);

/** The ids of the matches with the same deals, of which this one has shown a deal to come, or hands that are hidden. */
export async function givenAwayBy(outlines: readonly IndexedMatch[], saved: SavedMatch): Promise<string[]> {
  const ended = ({ match }: SavedMatch): number => match.rounds.filter(({ result }) => result).length;
  const isBehind = (other: SavedMatch): boolean =>
    other.match.rounds.length < saved.match.rounds.length || ended(other) < ended(saved);
  const others = await Promise.all(withSameDeals(outlines, saved).map(({ load }) => load()));
  return others.flatMap((other) => (other && !other.details.assisted && isBehind(other) ? [other.id] : []));
}

export const findChallenge = (outlines: readonly IndexedMatch[], challenge: string): string | undefined =>
  outlines.find(({ marks }) => isObject(marks) && marks.challenge === challenge)?.id;

/** The id of the match that this record holds, if it is here and has not moved on. */
export async function findRecord(
  outlines: readonly IndexedMatch[],
  match: Match,
  given: MatchDetails,
): Promise<string | null> {
  const [options, scores] = [optionsOf(match.rules), scoresOf(match)];
  for (const other of outlines) {
    if (other.rounds !== match.rounds.length || (given.seed ?? other.seed) !== other.seed) continue;
    if (!sameJson(other.options, options) || !sameJson(other.scores ?? scores, scores)) continue;
    const saved = await other.load();
    if (saved && holdsRecord(saved, match, given)) return saved.id;
  }
  return null;
}
