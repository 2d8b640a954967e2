import * as v from 'valibot';
import type { DocumentKind } from './documents';
import { milestone, names, type Field, type ValuesOf } from './fields';

export interface PuzzleProgress {
  /** The ids of the puzzles solved. */
  readonly solved: readonly string[];
  /** New puzzles in a row that were solved at the first try. */
  readonly streak: number;
  readonly bestStreak: number;
}

const Count = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0);

const puzzles: Field<PuzzleProgress> = {
  schema: v.looseObject({ solved: v.optional(v.array(v.string()), []), streak: Count, bestStreak: Count }),
  initial: { solved: [], streak: 0, bestStreak: 0 },
  merge: (ours, theirs) => ({
    ...theirs,
    ...ours,
    solved: [...new Set([...ours.solved, ...theirs.solved])].sort(new Intl.Collator('en', { numeric: true }).compare),
    streak: Math.max(ours.streak, theirs.streak),
    bestStreak: Math.max(ours.bestStreak, theirs.bestStreak),
  }),
};

const FIELDS = {
  /** The guided round was played or declined. */
  guideSeen: milestone(),
  /** A round of a match was played to its end. */
  hasPlayed: milestone(),
  placement: puzzles,
  bestMove: puzzles,
  /** The puzzles, as `kind:id`, that had a wrong answer or help before they were solved. */
  triedPuzzles: names(),
  /** The positions solved: a lesson's as `heavy-1`, and the player's own mistakes by their keys. */
  learned: names(),
  /** The ladder's marks, which outlast the matches that earned them. */
  beaten: names(),
  /** What wins at Stars have earned. These too outlast their matches. */
  prizes: names(),
};

export type Progress = ValuesOf<typeof FIELDS>;

export const PROGRESS: DocumentKind<Progress> = { name: 'progress', migrations: [], fields: FIELDS };
