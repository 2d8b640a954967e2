import {
  at,
  awardsOf,
  forcedLead,
  HUMAN,
  isDouble,
  isLeadAlwaysDealt,
  isMovingAgain,
  leadAfter,
  legalMoves,
  openPips,
  range,
  scoresInMarks,
  sideOf,
  sidePips,
  totalsOf,
  winnersAt,
  type Award,
  type Pip,
  type PublicRound,
  type Round,
  type RoundEvent,
  type RoundResult,
  type Seat,
  type Side,
} from '../../engine';
import type { Messages } from '../../i18n';
import type { Players } from '../parts/players';

/** The state of a round in sentences, for the eye and the ear alike. */

export const openNumbers = ({ ends }: PublicRound): Pip[] => openPips(ends).sort((a, b) => b - a);

function describeAward(t: Messages, players: Players, { kind, points, side }: Award): string {
  const { name, call } = t.game.awards[kind];
  return t.game.log.awarded(call ?? `${name}.`, points, players.side(side));
}

function describeEvent(t: Messages, players: Players, round: Round, event: RoundEvent): string[] {
  const { log } = t.game;
  const who = players.seat(event.seat);
  switch (event.kind) {
    case 'led':
      return [log.leads(who, event.tile)];
    case 'joined':
      return [log.joins(who, event.tile, event.target)];
    case 'passed':
      return [log.passes(who)];
    case 'drew': {
      const drawn = round.events.filter(({ kind }) => kind === 'drew').indexOf(event);
      return [who.you ? log.drawsTile(at(round.deal.pile, drawn)) : log.draws(who)];
    }
    case 'awarded':
      return [describeAward(t, players, event.award)];
    default:
      return [];
  }
}

/** A move, and what it earned. The awards of the round's end follow its last move. */
export const describeMove = (t: Messages, players: Players, round: Round, index: number): string =>
  round.events
    .filter(({ move }) => move === index)
    .flatMap((event) => describeEvent(t, players, round, event))
    .join(' ');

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
  return isMovingAgain(round) ? prompt.playAgain : prompt.yourTurn;
}

export function describeScore(t: Messages, round: PublicRound, side: Side): string {
  const { marks, points } = t.game.summary;
  return (scoresInMarks(round.rules) ? marks : points)(at(totalsOf(round), side));
}

export function describeSeat(t: Messages, players: Players, round: Round, seat: Seat): string {
  const side = sideOf(round.rules, seat);
  const { describe, partner, onTurn } = t.game.seats;
  return [
    describe(players.seat(seat).name, describeScore(t, round, side), at(round.hands, seat).length),
    ...(seat !== HUMAN && side === sideOf(round.rules, HUMAN) ? [partner] : []),
    ...(seat === round.turn && !round.result ? [onTurn] : []),
    ...(seat !== HUMAN && round.rules.openHands ? at(round.hands, seat) : []),
  ].join(', ');
}

function describeEnd(t: Messages, players: Players, round: Round, { end, winners, lightest }: RoundResult): string {
  const { summary } = t.game;
  if (!lightest)
    return end === 'out' ? summary.out(players.seat(round.turn)) : summary.target(players.side(at(winners, 0)));
  const names = lightest.seats.map((seat) => players.seat(seat).name);
  const block = lightest.asTeam
    ? summary.blockedTeam(sidePips(round.rules, round.hands))
    : summary.blocked(names, lightest.pips);
  return awardsOf(round).length === 0 ? `${block} ${summary.nobodyScores}` : block;
}

export function describeResult(
  t: Messages,
  players: Players,
  round: Round,
  result: RoundResult,
): { headline: string; reason: string } {
  const { tie, wins } = t.game.summary;
  const winners = result.winners.map(players.side);
  return {
    headline: winners.length > 1 ? tie(winners.map(({ name }) => name)) : wins(at(winners, 0)),
    reason: describeEnd(t, players, round, result),
  };
}

/** Who leads after this round. It is empty if the match is over, or if the deal decides in every round. */
export function describeNextLead(t: Messages, players: Players, round: Round): string {
  if (winnersAt(round.rules, totalsOf(round)) || isLeadAlwaysDealt(round.rules)) return '';
  const lead = leadAfter(round.rules, round);
  return lead.opening === 'any' ? t.game.summary.leadsNext(players.seat(lead.starter)) : t.game.summary.topLeadsNext;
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
