/** The second half of making a trail: the cups and marks that leave one line, and no more of them than that takes. */
import { at, shuffled, type Random } from '../../engine';
import { CUP, EMPTY, type Line, type Way } from './line';
import { followLines, isWithinDepth, someWrongWay } from './solver';

/** How many of the lines after one wrong way have a say in the next clue. */
const LINES_A_WAY = 3;

/** What a vote for a mark counts, against one for a cup. It keeps the two kinds about equal in number. */
const MARK_WEIGHT = 0.75;

/** The clue that each square could have: the solution's number, a cup where it is free, none under a double's end. */
function possibleClues(line: Line, solution: readonly Way[]): number[] {
  const clues = Array.from(line.clues, () => CUP);
  for (const { inner, outer, place } of solution) {
    clues[place.near] = inner;
    clues[place.far] = outer;
    for (const wing of place.wings) clues[wing] = EMPTY;
  }
  clues[line.last.place.near] = clues[line.last.place.far] = EMPTY;
  return clues;
}

/** For each square, how many of the wrong lines that last too long its clue would stop. Null if none lasts. */
function votesOn(line: Line, solution: readonly Way[], depth: number, possible: readonly number[]): number[] | null {
  const votes = possible.map(() => 0);
  let lines = 0;
  const vote = (square: number, pip: number): void => {
    const clue = at(possible, square);
    if (clue !== EMPTY && clue !== pip) votes[square] = at(votes, square) + (clue === CUP ? 1 : MARK_WEIGHT);
  };
  someWrongWay(line, solution, () => {
    const enough = lines + LINES_A_WAY;
    followLines(line, depth, () => {
      for (const { inner, outer, place } of line.laid) {
        vote(place.near, inner);
        if (!place.double) vote(place.far, outer);
      }
      for (const { place } of solution) {
        for (const square of [place.near, place.far]) {
          if (!line.isCovered(square) && line.grid.distance(square, line.last.place.far) > line.reach)
            vote(square, EMPTY);
        }
      }
      return ++lines === enough;
    });
    return false;
  });
  return lines > 0 ? votes : null;
}

/**
 * Puts clues on an empty table until the solution is within the depth, each where it stops the most wrong lines. Then
 * it takes away those that later ones have made spare. False if no clue can tell the solution from another line.
 */
export function addClues(line: Line, solution: readonly Way[], depth: number, random: Random): boolean {
  const possible = possibleClues(line, solution);
  const added: number[] = [];
  for (let votes; (votes = votesOn(line, solution, depth, possible));) {
    const blurred = votes.map((count) => count && count * (2 + random.fraction()));
    const square = blurred.indexOf(Math.max(...blurred));
    if (votes[square] === 0) return false;
    line.setClue(square, at(possible, square));
    added.push(square);
  }
  // One pass is enough: with fewer clues, a clue that was needed is needed all the more.
  for (const square of shuffled(added, random)) {
    line.setClue(square, EMPTY);
    if (!isWithinDepth(line, solution, depth)) line.setClue(square, at(possible, square));
  }
  return true;
}
