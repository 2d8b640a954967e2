import { applyMove, at, isPlacement, legalMoves, type Placement, type Round, type Seat, type Tile } from '../../engine';
import { possibleDeals } from './deals';
import { after, fallsShort, isSure, sureMargin } from './search';

/** Past this, a person could not work the answer out. */
const MOST_DEALS = 150;

/** A hidden tile whose holder the solver is told. */
export interface Told {
  readonly seat: Seat;
  readonly tile: Tile;
}

export interface Goal {
  /** The round must end with at least this margin for the solver's side. */
  readonly margin: number;
  readonly told?: readonly Told[];
}

/** A position of two sides, with the solver on turn and nothing to draw, and what must be made sure of in it. */
export interface Problem {
  /** One of the deals. The other seats answer right moves from its hands. */
  readonly position: Round;
  /** Every way in which the unseen tiles can lie. */
  readonly deals: readonly Round[];
  readonly goal: Goal;
}

const agrees = ({ hands }: Round, told: readonly Told[]): boolean =>
  told.every(({ seat, tile }) => at(hands, seat).includes(tile));

export function problemOf(position: Round, goal: Goal): Problem {
  const { told = [] } = goal;
  const deals = possibleDeals(position, MOST_DEALS)?.filter((deal) => agrees(deal, told));
  if (!deals) throw new RangeError(`The unseen tiles can lie in more than ${MOST_DEALS} ways.`);
  if (deals.length === 0) throw new RangeError('No deal fits the tiles that are told.');
  return { position: agrees(position, told) ? position : at(deals, 0), deals, goal };
}

/** The deals that still fit once the problem has been played as far as `round`. */
export const dealsAt = ({ position, deals }: Problem, round: Round): readonly Round[] =>
  round.history
    .slice(position.history.length)
    .reduce((left, { move }) => after(left, move), deals)
    .filter(({ result }) => !result);

function movesThat(keepGoal: boolean, problem: Problem, round: Round): Placement[] {
  const deals = dealsAt(problem, round);
  return legalMoves(round)
    .filter(isPlacement)
    .filter((move) => isSure(after(deals, move), problem.goal.margin) === keepGoal);
}

/** The solver's moves that keep the goal sure. */
export const rightMoves = (problem: Problem, round: Round = problem.position): Placement[] =>
  movesThat(true, problem, round);

export const wrongMoves = (problem: Problem, round: Round = problem.position): Placement[] =>
  movesThat(false, problem, round);

/**
 * The highest goal that is sure, or null if that makes no puzzle. Some move must miss it, and each one that does must
 * miss it in some deal even with all tiles in sight and a perfect partner, so that the player can be shown why.
 */
export function goalIn(position: Round, told: readonly Told[] = []): Goal | null {
  const deals = possibleDeals(position, MOST_DEALS)?.filter((deal) => agrees(deal, told)) ?? [];
  if (deals.length === 0) return null;
  const margin = sureMargin(deals);
  const wrong = legalMoves(position).filter((move) => !isSure(after(deals, move), margin));
  const isShown = wrong.every((move) => deals.some((deal) => fallsShort(applyMove(deal, move), margin)));
  return wrong.length > 0 && isShown ? { margin, ...(told.length > 0 && { told }) } : null;
}
