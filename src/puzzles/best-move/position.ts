import {
  applyMove,
  at,
  dealFor,
  legalMoves,
  moveKey,
  newMatch,
  nextRound,
  rotateDeal,
  type Move,
  type Round,
} from '../../engine';
import { TABLES, type StoredPuzzle } from './types';

/** Names the game and the moment in it, so that it stays the same however many puzzles are added. */
export const idOf = ({ table, game, moves }: StoredPuzzle): string => `${table}-${game}-${moves.split(' ').length}`;

type Source = Pick<StoredPuzzle, 'table' | 'game' | 'seat'>;

/** A game's first round, turned so that `seat` is the solver's. */
export function startOf({ table, game, seat }: Source): Round {
  const rules = TABLES[table];
  return nextRound(newMatch(rules), rotateDeal(dealFor(`best-move ${table} ${game}`, 0, rules), seat));
}

const withoutTarget = (written: string): string => at(written.split('@'), 0);

/** An answer may cover either of two like ends, and the stored line then goes on at the other one. */
function playWritten(round: Round, written: string): Round {
  const legal = legalMoves(round);
  const move =
    legal.find((each) => moveKey(each) === written) ??
    legal.find((each) => withoutTarget(moveKey(each)) === withoutTarget(written));
  if (!move) throw new RangeError(`${written} is not legal after ${round.history.length} moves.`);
  return applyMove(round, move);
}

export const positionOf = (puzzle: Source & Pick<StoredPuzzle, 'moves'>): Round =>
  puzzle.moves.split(' ').reduce(playWritten, startOf(puzzle));

/** The position after each move of the line. It starts with `answer`, or else with the stored one. */
export function lineFrom(puzzle: StoredPuzzle, answer?: Move): Round[] {
  let round = positionOf(puzzle);
  return puzzle.line.split(' ').map((written, step) => {
    round = answer && step === 0 ? applyMove(round, answer) : playWritten(round, written);
    return round;
  });
}

/** The least that a move gives away on average. 0 for an answer. */
export function lossOf({ losses, deals }: StoredPuzzle, move: Move): number {
  const loss = losses[moveKey(move)];
  if (loss === undefined) throw new RangeError(`${moveKey(move)} is not a move of this puzzle.`);
  return loss / deals;
}

/** The least by which the answer beats the next best move, on average. */
export const leadOf = ({ losses, deals }: StoredPuzzle): number =>
  Math.min(...Object.values(losses).filter((loss) => loss > 0)) / deals;
