/**
 * A table is turned a quarter to fit a screen on its side. The rules do not care, so the turned trail is the one that
 * is played, and its spoken rows agree with the picture. What is stored, marked or must outlast a turn is kept
 * in the trail's own squares.
 */
import { at } from '../../../engine';
import { isSameSquare } from '../../../puzzles/trails/grid';
import type { Hint } from '../../../puzzles/trails/hints';
import type { Position, Step } from '../../../puzzles/trails/position';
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

/** A hint about the trail's own squares, as it is true of the position on show. */
export function shownHint(hint: Hint, { laid, ways }: Position, toShown: Turned['toShown']): Hint {
  const turn = ({ tile, to }: Step): Step =>
    at(
      ways.filter((way) => way.tile === tile && isSameSquare(way.to, toShown(to))),
      0,
    );
  return {
    ...hint,
    ...('mark' in hint && { mark: { ...hint.mark, at: toShown(hint.mark.at) } }),
    ...('steps' in hint && { steps: hint.steps.map(turn) }),
    ...('step' in hint && { step: 'index' in hint ? at(laid, hint.index) : turn(hint.step) }),
  };
}
