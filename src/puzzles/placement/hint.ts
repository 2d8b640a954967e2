import { at, isDouble } from '../../engine';
import { judge, type Rule, type Verdict } from './judge';
import { endsFor, matchingPlaces, mistakesOn, type Puzzle } from './puzzle';
import { isDoubleAt } from './tile-rect';

/** A rule, or the part of one: `open-end` of rule 1, and `branch`, on joining a double, of rule 2. */
export type Hint = Rule | 'open-end' | 'branch';

function hintOn(fault: Verdict): Hint {
  if (fault.code === 'taken') return 'open-end';
  return fault.broken === 2 && isDoubleAt(fault.other) ? 'branch' : (fault.broken ?? 1);
}

/**
 * The latest of the five rules that the puzzle turns on. Placing a plain tile freely takes rules 1 and 2 alike, so
 * `taught` says which of them the puzzle is there to teach.
 */
export function hintFor(puzzle: Puzzle, taught: 1 | 2): Hint {
  const { table } = puzzle;
  if (puzzle.kind === 'spot') return hintOn(at(mistakesOn(table), 0).verdict);
  const tries = puzzle.kind === 'choose' ? puzzle.choices : matchingPlaces(table, puzzle.tile);
  const verdicts = tries.map((place) => judge(table, place)).filter(({ code }) => code !== 'overlaps');
  const faults = verdicts.filter(({ broken }) => broken !== null).sort((a, b) => Number(b.broken) - Number(a.broken));
  // A player who places freely needs a warning only where most of the matching places are traps.
  const isWorthSaying = puzzle.kind === 'choose' || 2 * faults.length >= verdicts.length;
  if (faults[0] && isWorthSaying) return hintOn(faults[0]);
  if (isDouble(puzzle.tile)) return 3;
  if (endsFor(table, puzzle.tile).every(({ owner }) => isDoubleAt(owner))) return 'branch';
  // Choices that are all right all match, so only their shapes can be in doubt.
  return puzzle.kind === 'choose' ? 2 : taught;
}
