import type { Flags, SavedMatch } from '../storage/entry';

/**
 * Whose work a match is. Statistics, the ladder, the day and the level all ask here, and only `own` earns anything.
 *
 * - `shared`: someone else made some of the player's moves.
 * - `retry`: a copy, whose earlier moves belong to the match that it was made from.
 * - `assisted`: played with a hint or a move taken back, or on a deal that had been seen.
 * - `stand-in`: a simpler bot moved for the opponent that is named.
 */
export type Work = 'own' | 'shared' | 'retry' | 'assisted' | 'stand-in';

export function workOf({ assisted, marks }: { assisted: boolean; marks?: Flags | undefined }): Work {
  if (marks?.shared) return 'shared';
  if (marks?.retry) return 'retry';
  if (assisted) return 'assisted';
  return marks?.standIn ? 'stand-in' : 'own';
}

export const workIn = ({ details: { assisted }, marks }: SavedMatch): Work => workOf({ assisted, marks });

/** Whether the player only looks on: it came from someone else, and was over by then. */
export const isWatched = ({ marks }: SavedMatch): boolean => Boolean(marks?.shared && !marks.takenOver);
