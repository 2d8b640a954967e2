import { heuristicMove } from '../../bots/heuristic';
import {
  applyMove,
  at,
  HUMAN,
  legalMoves,
  moveKey,
  pileIsOpen,
  seatView,
  weight,
  type Placement,
  type Round,
} from '../../engine';
import { possibleDeals } from './deals';
import { faultOf } from './fault';
import { openLine, refute, rightLine } from './lines';
import { positionOf, startOf } from './position';
import { goalIn, problemOf, rightMoves, wrongMoves, type Goal } from './problem';
import { marginOf, openMove } from './search';
import { SHOWS } from './themes';
import type { Grade, StoredPuzzle, TableName, Theme } from './types';

/** With fewer tiles, the last moves play themselves. */
const FEWEST_HELD = 3;

/** The kind of puzzle that is looked for. */
export interface Wish {
  readonly table: TableName;
  readonly theme: Theme;
  readonly grade: Grade;
  /** The most tiles on the table, tiles in all hands, and deals that fit. */
  readonly most: { readonly laid: number; readonly held: number; readonly deals: number };
}

const isSmallEnough = (round: Round, { most }: Wish): boolean =>
  !pileIsOpen(round) &&
  round.chain.length > 0 &&
  round.chain.length <= most.laid &&
  round.hands.flat().length <= most.held &&
  at(round.hands, round.turn).length >= FEWEST_HELD &&
  legalMoves(round).length > 1;

/** The goal of a position in which one tile alone is right, and the theme tells it from every wrong move. */
function themedGoal(position: Round, { theme, most }: Wish): Goal | null {
  const shows = SHOWS[theme];
  // One deal is far quicker to search than all, and rules out most positions.
  if (!shows(openLine(applyMove(position, openMove(position))))) return null;
  const goal = possibleDeals(position, most.deals) && goalIn(position);
  if (!goal) return null;

  const problem = problemOf(position, goal);
  const right = rightMoves(problem);
  const { tile } = at(right, 0);
  const wrong = wrongMoves(problem);
  function isTelling(move: Placement): boolean {
    const refutation = refute(problem, position, move);
    // A smaller loss is a matter of degree: the wrong move loses too.
    return theme === 'shed' ? faultOf(problem, refutation).kind === 'stuck' : !shows(refutation.line);
  }
  const isByRote = theme !== 'shed' && wrong.every((move) => weight(move.tile) < weight(tile));
  const isClear = right.every((move) => move.tile === tile) && !applyMove(position, at(right, 0)).result;
  if (!isClear || isByRote || !wrong.every(isTelling)) return null;

  // The theme must be why the goal is met: in every deal, and with no allowance for a partner's blunder.
  const lines = problem.deals.map((deal) => rightLine(problem, deal));
  const isTight = Math.min(...lines.map((line) => marginOf(at(line, -1)))) === goal.margin;
  return isTight && lines.every(shows) && (theme === 'shed' || goal.margin > marginOf(position)) ? goal : null;
}

/** Has medium bots play one seeded round, and returns the first such puzzle that any of them meets. */
export function mineGame(wish: Wish, game: number): StoredPuzzle | null {
  const { table, theme, grade } = wish;
  let round = startOf({ table, game, seat: HUMAN });
  while (!round.result) {
    if (isSmallEnough(round, wish)) {
      const source = { table, game, seat: round.turn, moves: round.history.map(({ move }) => moveKey(move)).join(' ') };
      const goal = themedGoal(positionOf(source), wish);
      if (goal) return { ...source, theme, grade, goal };
    }
    round = applyMove(round, heuristicMove(seatView(round), 'medium', game));
  }
  return null;
}
