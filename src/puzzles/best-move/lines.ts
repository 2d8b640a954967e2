import { applyMove, at, HUMAN, isPlacement, legalMoves, type Move, type Placement, type Round } from '../../engine';
import { dealsAt, rightMoves, type Problem } from './problem';
import { after, fallsShort, isSure, marginOf, movesIn, openMove } from './search';

/** A line is the position after each of its moves. */
export type Line = readonly Round[];

const asksSolver = (round: Round): boolean => round.turn === HUMAN && legalMoves(round).some(isPlacement);

/** Best play with all tiles in sight, until the round ends or `stops`. The line begins with `round`. */
export const openLine = (round: Round, stops: (round: Round) => boolean = () => false): Line =>
  round.result || stops(round) ? [round] : [round, ...openLine(applyMove(round, openMove(round)), stops)];

/** A move and the replies to it, up to the solver's next tile or the end of the round. */
export const repliesTo = (round: Round, move: Placement): Line => openLine(applyMove(round, move), asksSolver);

/** The rest of the round, with the solver keeping the goal sure at every turn. */
export function rightLine(problem: Problem, round: Round = problem.position): Line {
  if (round.result) return [];
  const line = repliesTo(round, openMove(round, rightMoves(problem, round)) as Placement);
  return [...line, ...rightLine(problem, at(line, -1))];
}

/** An end below the margin, for deals in which the solver has to guess, or depends on the partner's choice. */
function unluckyEnd(deals: readonly Round[], margin: number): Round {
  const missed = deals.find((deal) => deal.result && marginOf(deal) < margin);
  if (missed) return missed;
  const live = deals.filter(({ result }) => !result);
  const spoils = (move: Move): boolean => !isSure(after(live, move), margin);
  const spoiling = movesIn(live).filter(spoils);
  const allowedIn = (deal: Round): Move[] => spoiling.filter((move) => after([deal], move).length > 0);
  const deal = at(
    live.filter((each) => allowedIn(each).length > 0),
    0,
  );
  return unluckyEnd(after(live, openMove(deal, allowedIn(deal))), margin);
}

/** How a wrong move misses the goal. */
export interface Refutation {
  /** The position before the move, on the deal that is played out. */
  readonly before: Round;
  readonly line: Line;
}

/** Plays a wrong move out on a deal that fits: on the one at the table, if the goal is missed there. */
export function refute(problem: Problem, round: Round, move: Placement): Refutation {
  const { margin } = problem.goal;
  const deals = dealsAt(problem, round);
  const before = [round, ...deals].find((deal) => fallsShort(applyMove(deal, move), margin));
  if (before) return { before, line: openLine(applyMove(before, move)) };

  const end = unluckyEnd(after(deals, move), margin);
  const moves = end.history.slice(round.history.length).map((turn) => turn.move);
  const leadsThere = (deal: Round): boolean =>
    moves.reduce((left, each) => after(left, each), [deal]).some(({ hands }) => String(hands) === String(end.hands));
  const start = at(deals.filter(leadsThere), 0);
  let last = start;
  return { before: start, line: moves.map((each) => (last = applyMove(last, each))) };
}
