import * as v from 'valibot';
import type { DocumentKind } from './documents';

export interface PuzzleProgress {
  /** The ids of the puzzles solved. */
  readonly solved: readonly string[];
  /** New puzzles in a row that were solved at the first try. */
  readonly streak: number;
  readonly bestStreak: number;
}

export interface Progress {
  /** The guided round was played or declined. */
  readonly guideSeen: boolean;
  /** A round of a match was played to its end. */
  readonly hasPlayed: boolean;
  readonly placement: PuzzleProgress;
  readonly bestMove: PuzzleProgress;
}

const Flag = v.optional(v.boolean(), false);
const Count = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0);

const Puzzles = v.optional(
  v.looseObject({ solved: v.optional(v.array(v.string()), []), streak: Count, bestStreak: Count }),
  {},
);

export const PROGRESS: DocumentKind<Progress> = {
  name: 'progress',
  schema: v.looseObject({ guideSeen: Flag, hasPlayed: Flag, placement: Puzzles, bestMove: Puzzles }),
};

const mergePuzzles = (a: PuzzleProgress, b: PuzzleProgress): PuzzleProgress => ({
  solved: [...new Set([...a.solved, ...b.solved])],
  streak: Math.max(a.streak, b.streak),
  bestStreak: Math.max(a.bestStreak, b.bestStreak),
});

export const mergeProgress = (a: Progress, b: Progress): Progress => ({
  ...a,
  guideSeen: a.guideSeen || b.guideSeen,
  hasPlayed: a.hasPlayed || b.hasPlayed,
  placement: mergePuzzles(a.placement, b.placement),
  bestMove: mergePuzzles(a.bestMove, b.bestMove),
});
