/**
 * A table is turned a quarter to fit a screen on its side. The rules do not care, so the turned trail is the one that
 * is played, and its hints and spoken rows agree with the picture. Only what is stored or marked is turned back.
 */
import type { Laid, Square, Trail } from '../../../puzzles/trails/types';

export interface Turned {
  readonly trail: Trail;
  readonly toShown: (square: Square) => Square;
  readonly toOwn: (square: Square) => Square;
}

export function turned(trail: Trail, isTurned: boolean): Turned {
  if (!isTurned) return { trail, toShown: (square) => square, toOwn: (square) => square };
  const [columns, rows] = trail.size;
  const toShown = ([column, row]: Square): Square => [row, columns - 1 - column];
  const turn = (laid: Laid): Laid => ({ ...laid, squares: laid.squares.map(toShown) });
  return {
    trail: {
      ...trail,
      size: [rows, columns],
      start: turn(trail.start),
      cups: trail.cups.map(toShown),
      marks: trail.marks.map((mark) => ({ ...mark, at: toShown(mark.at) })),
      solution: trail.solution.map(turn),
    },
    toShown,
    toOwn: ([column, row]) => [columns - 1 - row, column],
  };
}
