import {
  applyMove,
  dealFor,
  matchWinners,
  newMatch,
  nextRound,
  seatView,
  withRound,
  type Match,
  type Move,
  type Rules,
  type SeatView,
} from '../src/engine';

/** A whole match on the deals of a seed, with `choose` moving for every seat. */
export function playMatch(rules: Rules, seed: string, choose: (view: SeatView) => Move): Match {
  let match = newMatch(rules);
  while (!matchWinners(match)) {
    let round = nextRound(match, dealFor(seed, match.rounds.length, rules));
    while (!round.result) round = applyMove(round, choose(seatView(round)));
    match = withRound(match, round);
  }
  return match;
}
