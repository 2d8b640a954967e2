import {
  at,
  awardsOf,
  HUMAN,
  lastEvents,
  scoresInMarks,
  seatsOf,
  sideEdge,
  sideOf,
  type Round,
  type RoundResult,
  type Rules,
  type Seat,
  type Side,
} from '../engine';

/** How a round or a match has ended for the player's side. */
export type Outcome = 'won' | 'lost' | 'shared';

function outcomeOf(rules: Rules, winners: readonly Side[]): Outcome {
  if (!winners.includes(sideOf(rules, HUMAN))) return 'lost';
  return winners.length === 1 ? 'won' : 'shared';
}

/** An ending, as it is shown and sounded. */
export interface Moment {
  readonly of: 'round' | 'match';
  readonly outcome: Outcome;
  readonly winners: readonly Side[];
  /** Whose face stands for the winners: the seat that went out, or had the lightest hand. */
  readonly seat: Seat;
  readonly isBlocked?: boolean;
  readonly isBig?: boolean;
}

/** A win is big from this share of the target, if that is at least `LEAST_BIG` points. */
const BIG_SHARE = 1 / 4;
const LEAST_BIG = 25;

function isBigWin(round: Round): boolean {
  const { rules } = round;
  const side = sideOf(rules, HUMAN);
  const atTheEnd = awardsOf({ events: lastEvents(round) }).filter((award) => award.side === side);
  if (scoresInMarks(rules)) return atTheEnd.some(({ kind }) => kind === 'sixLove');
  return sideEdge(round, side) >= Math.max(LEAST_BIG, rules.target * BIG_SHARE);
}

export function momentOfRound(round: Round, { end, winners, lightest }: RoundResult): Moment {
  const outcome = outcomeOf(round.rules, winners);
  const seats = winners.flatMap((side) => seatsOf(round.rules, side));
  const seat = seats.find((each) => (lightest?.seats ?? [round.turn]).includes(each)) ?? at(seats, 0);
  return {
    of: 'round',
    outcome,
    winners,
    seat,
    isBlocked: end === 'blocked',
    isBig: outcome === 'won' && isBigWin(round),
  };
}

export const momentOfMatch = (rules: Rules, winners: readonly Side[]): Moment => ({
  of: 'match',
  outcome: outcomeOf(rules, winners),
  winners,
  seat: at(seatsOf(rules, at(winners, 0)), 0),
});
