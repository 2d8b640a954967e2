import {
  at,
  fivesScore,
  forcedLead,
  HUMAN,
  isDouble,
  isPlacement,
  legalMoves,
  lowestWins,
  openEnds,
  openPips,
  range,
  sideOf,
  totalsOf,
  type Pip,
  type Round,
  type RoundResult,
  type Seat,
  type Side,
} from '../../engine';
import type { Messages } from '../../i18n';
import type { Players } from '../parts/players';

/** The state of a round in sentences, for the eye and the ear alike. */

export const openNumbers = ({ chain, rules }: Round): Pip[] =>
  openPips(openEnds(chain, rules.doubles)).sort((a, b) => b - a);

export function describeMove(t: Messages, players: Players, round: Round, index: number): string {
  const { seat, move } = at(round.history, index);
  const { log } = t.game;
  const who = players.seat(seat);
  const movesSoFar = round.history.slice(0, index + 1).map((turn) => turn.move);
  if (move.kind === 'pass') return log.passes(who);
  if (move.kind === 'draw') {
    const draws = movesSoFar.filter(({ kind }) => kind === 'draw').length;
    return seat === HUMAN ? log.drawsTile(at(round.deal.pile, draws - 1)) : log.draws(who);
  }
  const placing = move.kind === 'lead' ? log.leads(who, move.tile) : log.joins(who, move.tile, move.target);
  const scored = fivesScore(round.rules, movesSoFar.filter(isPlacement));
  return scored > 0 ? `${placing} ${log.scores(scored)}` : placing;
}

export const describeMoves = (t: Messages, players: Players, round: Round, from = 0): string[] =>
  range(round.history.length)
    .slice(from)
    .map((index) => describeMove(t, players, round, index));

/** What the player is asked to do, or who is awaited. */
export function describeTurn(t: Messages, players: Players, round: Round): string {
  const { prompt } = t.game;
  if (round.turn !== HUMAN) return prompt.waitingFor(players.seat(round.turn).name);
  const forced = forcedLead(round);
  if (forced) return isDouble(forced) ? prompt.leadDouble(forced) : prompt.leadHeaviest(forced);
  const { kind } = at(legalMoves(round), 0);
  if (kind === 'lead') return prompt.leadAny;
  if (kind !== 'join') return prompt[kind](openNumbers(round));
  const last = round.history.at(-1);
  return last?.seat === HUMAN && isPlacement(last.move) ? prompt.playAgain : prompt.yourTurn;
}

export function describeSeat(t: Messages, players: Players, round: Round, seat: Seat): string {
  const side = sideOf(round.rules, seat);
  const { describe, partner, onTurn } = t.game.seats;
  return [
    describe(players.seat(seat).name, at(totalsOf(round), side), at(round.hands, seat).length),
    ...(seat !== HUMAN && side === sideOf(round.rules, HUMAN) ? [partner] : []),
    ...(seat === round.turn && !round.result ? [onTurn] : []),
    ...(seat !== HUMAN && round.rules.openHands ? at(round.hands, seat) : []),
  ].join(', ');
}

export function describeResult(
  t: Messages,
  players: Players,
  round: Round,
  { end, winners }: RoundResult,
): { headline: string; reason: string } {
  const { summary } = t.game;
  const winner = players.side(at(winners, 0));
  const isTie = winners.length > 1;
  const reasons = {
    out: summary.out(players.seat(round.turn)),
    blocked: isTie && !lowestWins(round.rules) ? summary.blockedNoScore : summary.blocked,
    target: summary.target(winner),
  };
  return {
    headline: isTie ? summary.tie(winners.map((side) => players.side(side).name)) : summary.wins(winner),
    reason: reasons[end],
  };
}

export const describeScores = (t: Messages, players: Players, round: Round): string =>
  totalsOf(round)
    .map((total, side) => `${players.side(side).name}, ${t.game.summary.adds(at(round.points, side), total)}.`)
    .join(' ');

export function describeWinners(t: Messages, players: Players, winners: readonly Side[]): string {
  const { wins, shared } = t.game.standings;
  return winners.length > 1
    ? shared(winners.map((side) => players.side(side).name))
    : wins(players.side(at(winners, 0)));
}
