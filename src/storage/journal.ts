import { toRecord, type Match, type Round } from '../engine';
import { keysFrom, unlessRefused } from './documents';
import { readEntry, toEntry, type SavedMatch } from './entry';
import type { Stored } from './kind';

/** A match that the database does not have yet. */
export interface Pending {
  readonly saved: SavedMatch;
  readonly key: string;
  /** What localStorage holds under the key. Null if it refused. */
  readonly text: string | null;
}

/**
 * Matches in localStorage, which takes them at once, on their way to the database. Each is whole, so it can be played on
 * while the database is lost. No function here throws.
 */
export interface Journal {
  /** `revision` is the stored one that it follows. */
  write(saved: SavedMatch, revision: number): Pending;
  /** Does nothing if the key has been written again since. */
  clear(pending: Pending): void;
  /** What any tab has left, oldest first. One that cannot be read stays for a release that can. */
  read(): Pending[];
}

export const JOURNAL_PREFIX = 'dominoes:journal:';

/** A move changes one round, so the others are not turned into text again. */
const roundTexts = new WeakMap<Round, string>();

function textOf(match: Match, round: Round): string {
  const text = roundTexts.get(round) ?? JSON.stringify(toRecord({ ...match, rounds: [round] }).rounds[0]);
  roundTexts.set(round, text);
  return text;
}

/** Each tab has keys of its own, so that two on one match never overwrite each other. */
export function createJournal(storage: () => Storage, kind: Stored, tab: string): Journal {
  function readOne(key: string): Pending | null {
    const text = storage().getItem(key) ?? '';
    const [entry, ...rounds] = JSON.parse(text) as [{ record: object }, ...unknown[]];
    const read = readEntry(kind, { ...entry, record: { ...entry.record, rounds } });
    return read.ok ? { saved: read.value, key, text } : null;
  }

  return {
    write(saved, revision) {
      const { id, match } = saved;
      const entry = JSON.stringify(toEntry({ ...saved, revision, match: { ...match, rounds: [] } }, kind));
      const text = `[${[entry, ...match.rounds.map((round) => textOf(match, round))].join()}]`;
      const key = `${JOURNAL_PREFIX}${id}:${tab}`;
      return { saved, key, text: unlessRefused(() => (storage().setItem(key, text), text)) };
    },
    clear: ({ key, text }) => void unlessRefused(() => storage().getItem(key) === text && storage().removeItem(key)),
    read: () =>
      (unlessRefused(() => keysFrom(storage(), JOURNAL_PREFIX)) ?? [])
        .flatMap((key) => unlessRefused(() => readOne(key)) ?? [])
        .sort((a, b) => a.saved.updatedAt - b.saved.updatedAt),
  };
}
