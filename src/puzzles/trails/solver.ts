import { isSameWay, lineOf, type Line, type Way } from './line';
import type { Setup } from './types';

/**
 * Meets each line of this many more tiles, or of all that are left, that has no dead end on the way. It stops, and
 * says so, as soon as `isEnough` does.
 */
export function followLines(line: Line, more: number, isEnough: () => boolean): boolean {
  if (line.isAtDeadEnd()) return false;
  if (more === 0 || line.left === 0) return isEnough();
  for (const way of line.ways()) {
    line.lay(way);
    const stops = followLines(line, more - 1, isEnough);
    line.takeBack();
    if (stops) return true;
  }
  return false;
}

/** Lays each wrong way at each step of the solution in turn, until `look` says true. The line ends as it began. */
export function someWrongWay(line: Line, solution: readonly Way[], look: (right: Way) => boolean): boolean {
  const right = solution[line.laid.length - 1];
  if (!right) return false;
  return (
    line.ways().some((way) => !isSameWay(way, right) && line.trying(way, () => look(right))) ||
    line.trying(right, () => someWrongWay(line, solution, look))
  );
}

/** Looking this far ahead rules out every wrong way, so there is no other solution either. */
export const isWithinDepth = (line: Line, solution: readonly Way[], depth: number): boolean =>
  !someWrongWay(line, solution, () => followLines(line, depth, () => true));

/** Null if there is another solution. */
export function depthOf(line: Line, solution: readonly Way[]): number | null {
  for (let depth = 0; depth <= solution.length; depth++) if (isWithinDepth(line, solution, depth)) return depth;
  return null;
}

/** The one solution and its depth. Null if there is none, or more than one. */
export function solve(setup: Setup): { solution: readonly Way[]; depth: number } | null {
  const line = lineOf(setup);
  let solution: readonly Way[] = [];
  const isSolved = followLines(line, line.left, () => {
    solution = line.laid.slice(1);
    return true;
  });
  const depth = isSolved ? depthOf(line, solution) : null;
  return depth === null ? null : { solution, depth };
}
