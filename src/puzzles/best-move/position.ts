import { applyMove, dealFor, legalMoves, moveKey, newMatch, nextRound, rotateDeal, type Round } from '../../engine';
import { TABLES, type StoredPuzzle } from './types';

/** Names the game and the moment in it, so that it stays the same however many puzzles are added. */
export const idOf = ({ table, game, moves }: StoredPuzzle): string => `${table}-${game}-${moves.split(' ').length}`;

type Source = Pick<StoredPuzzle, 'table' | 'game' | 'seat'>;

/** A game's first round, turned so that `seat` is the solver's. */
export function startOf({ table, game, seat }: Source): Round {
  const rules = TABLES[table];
  return nextRound(newMatch(rules), rotateDeal(dealFor(`best-move ${table} ${game}`, 0, rules), seat));
}

function playWritten(round: Round, written: string): Round {
  const move = legalMoves(round).find((each) => moveKey(each) === written);
  if (!move) throw new RangeError(`${written} is not legal after ${round.history.length} moves.`);
  return applyMove(round, move);
}

export const positionOf = (puzzle: Source & Pick<StoredPuzzle, 'moves'>): Round =>
  puzzle.moves.split(' ').reduce(playWritten, startOf(puzzle));
