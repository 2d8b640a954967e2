import { BASELINES } from '../src/bots/baselines';
import { mannersIn } from '../src/bots/partner/customs';
import type { Trial } from '../src/cli/arena/contest';
import { ratioOf } from '../src/cli/arena/report';
import { forecast } from '../src/coach/forecast';
import {
  applyMove,
  dealFor,
  moveKey,
  newMatch,
  nextRound,
  PARTNER,
  seatView,
  seededRandom,
  sideEdge,
  sideOf,
  type Move,
  type Round,
  type Rules,
  type SeatView,
} from '../src/engine';

/** What a bot gains by being told that its partner is a person. The three other seats are `customary`. */

export type Chooser = (view: SeatView, seed: number) => Move;

/** Its `edge` is the difference between the round as played when told, and when not. */
export interface Pair extends Trial {
  /** The same gain with less luck in it: at each turn where the two moves differ, the difference in their forecasts. Where rounds are marks, it is in percent of a round. */
  foreseen: number;
}

function playOn(start: Round, choose: (round: Round) => Move, seed: number): number {
  let round = start;
  while (!round.result) {
    round = applyMove(round, round.turn === PARTNER ? choose(round) : BASELINES.customary(seatView(round), seed));
  }
  return sideEdge(round, sideOf(round.rules, PARTNER));
}

/** Both rounds have the same deal and seeds, so they differ only from the first move that the telling changes. */
export function playPair(choose: Chooser, rules: Rules, name: string): Pair {
  const seed = seededRandom('paired bots', name).bits();
  const pair: Pair = { games: 1, matchesWon: 0, rounds: 1, roundsWon: 0, edge: 0, foreseen: 0, kept: [], broken: [] };
  const forks: Round[] = [];
  const untold = (round: Round): Move => choose(seatView(round), seed);

  function told(round: Round): Move {
    const view = seatView(round);
    const [move, other] = [choose({ ...view, partner: 'person' }, seed), untold(round)];
    const manners = mannersIn(view).find((each) => moveKey(each.move) === moveKey(move));
    pair.kept.push(...(manners?.kept ?? []));
    pair.broken.push(...(manners?.broken ?? []));
    if (moveKey(move) !== moveKey(other)) {
      forks.push(applyMove(round, other));
      pair.foreseen += forecast(applyMove(round, move), PARTNER) - forecast(applyMove(round, other), PARTNER);
    }
    return move;
  }

  const edge = playOn(nextRound(newMatch(rules), dealFor(name, 0, rules)), told, seed);
  return { ...pair, edge: forks[0] ? edge - playOn(forks[0], untold, seed) : 0 };
}

/** The mean edge a round, with its 95% interval. */
export function gainOf(trials: Parameters<typeof ratioOf>[0], digits = 2): string {
  const { mean, high } = ratioOf(trials, 'edge', 'rounds');
  return `${mean.toFixed(digits)} ± ${((high ?? Infinity) - mean).toFixed(digits)}`;
}

export const describeGains = (pairs: readonly Pair[]): string =>
  `${gainOf(pairs)} points a round as played, and ${gainOf(pairs.map((pair) => ({ ...pair, edge: pair.foreseen })))} as forecast`;
