import {
  at,
  awardsOf,
  carriedAfter,
  forcedLead,
  HUMAN,
  isDouble,
  isLeadAlwaysDealt,
  isMovingAgain,
  leadAfter,
  legalMoves,
  lowestWins,
  openPips,
  pileIsOpen,
  range,
  scoresInMarks,
  sideCount,
  sideOf,
  sidePips,
  sideTiles,
  totalsOf,
  winnersAt,
  type Award,
  type AwardKind,
  type Pip,
  type PublicRound,
  type Round,
  type RoundEvent,
  type RoundResult,
  type Rules,
  type Seat,
  type Side,
} from '../../engine';
import type { Messages } from '../../i18n';
import { passedOn } from '../../scene/news';
import type { Players } from '../players/players';
import type { Notation } from './notation';

/** The state of a round in sentences, for the eye and the ear alike. */

export const openNumbers = ({ ends }: PublicRound): Pip[] => openPips(ends).sort((a, b) => b - a);

export function describePile({ game: { table } }: Messages, round: PublicRound): string {
  const { rules, pileSize } = round;
  if (rules.draw === 'none') return table.outOfPlay(pileSize);
  return (pileSize > 0 && !pileIsOpen(round) ? table.reserve : table.pile)(pileSize);
}

/** The round took marks away. */
export const isWipe = (round: PublicRound): boolean => awardsOf(round).some(({ points }) => points < 0);

/** Why a sum of pips was not written down, or else the award's name. */
export const awardName = (t: Messages, rules: Rules, kind: AwardKind): string =>
  kind === 'belowEntry' && lowestWins(rules) ? t.game.summary.notWritten(rules.entry) : t.game.awards[kind].name;

function describeAward(t: Messages, players: Players, rules: Rules, { kind, points, side }: Award): string {
  const [name, { call }] = [awardName(t, rules, kind), t.game.awards[kind]];
  return (call ? t.game.log.awarded : t.game.log.scored)(call ?? name, points, players.side(side));
}

/** What is said at a seat that has just scored: "¡Capicúa! +25", "+10", or why it is nothing. */
export function describeCall(t: Messages, { kind, points }: Award): string {
  const { name, call } = t.game.awards[kind];
  return points === 0 ? name : `${call ?? ''} ${t.f.signed(points)}`.trim();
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
      return [describeAward(t, players, round.rules, event.award)];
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
  if (forced && round.rules.top === 'lowest')
    return (isDouble(forced) ? prompt.leadLowDouble : prompt.leadLightest)(forced);
  if (forced) return (isDouble(forced) ? prompt.leadDouble : prompt.leadHeaviest)(forced);
  const { kind } = at(legalMoves(round), 0);
  if (kind === 'lead') return prompt.leadAny;
  if (kind !== 'join') return prompt[kind](openNumbers(round));
  return isMovingAgain(round) ? prompt.playAgain : prompt.yourTurn;
}

/** A won round is always worth one mark, and never several. */
export const isMarkEach = (rules: Rules): boolean => scoresInMarks(rules) && !rules.finishes && !rules.carry;

/** "Game to 100". */
export function describeGoal({ game }: Messages, rules: Rules): string {
  if (lowestWins(rules)) return game.lowWins(rules.target);
  if (rules.scoring === 'fives-and-threes') return game.exactly(rules.target);
  return (isMarkEach(rules) ? game.marksTo : game.highWins)(rules.target);
}

/** `score` is the total of the seat's side, in words. */
export function describeSeat(t: Messages, players: Players, round: Round, seat: Seat, score: string): string {
  const side = sideOf(round.rules, seat);
  const { describe, partner, onTurn, passed } = t.game.seats;
  const lacks = seat === round.turn ? null : passedOn(round, seat);
  return [
    describe(players.seat(seat).name, score, at(round.hands, seat).length),
    ...(seat !== HUMAN && side === sideOf(round.rules, HUMAN) ? [partner] : []),
    ...(seat === round.turn && !round.result ? [onTurn] : []),
    ...(lacks ? [passed(lacks)] : []),
    ...(seat !== HUMAN && round.rules.openHands ? at(round.hands, seat) : []),
  ].join(', ');
}

function describeEnd(t: Messages, players: Players, round: Round, { end, winners, lightest }: RoundResult): string {
  const { summary } = t.game;
  if (!lightest)
    return end === 'out' ? summary.out(players.seat(round.turn)) : summary.target(players.side(at(winners, 0)));
  const { rules, hands } = round;
  const pips = sidePips(rules, hands);
  const byPips = lightest.asTeam
    ? summary.blockedTeam(Math.min(...pips), Math.max(...pips))
    : summary.blocked(lightest.seats.map(players.seat), lightest.pips);
  const held = sideTiles(rules, hands, at(winners, 0)).length;
  const won =
    rules.block === 'fewest-tiles' ? summary.blockedByTiles(winners.map(players.side), held, lightest.pips) : byPips;
  const block = winners.length > 1 ? summary.blockedLevel(lightest.pips) : won;
  if (rules.scoring === 'fives-and-threes') return `${block} ${summary.scoresNothing}`;
  if (carriedAfter(round) > 0) return `${block} ${summary.putAside(carriedAfter(round))}`;
  return round.points.every((points) => points === 0) && winners.length > 1
    ? `${block} ${summary.nobodyScores}`
    : block;
}

export function describeResult(
  t: Messages,
  players: Players,
  round: Round,
  result: RoundResult,
): { headline: string; reason: string } {
  const { allTie, tie, wins, wiped } = t.game.summary;
  const winners = result.winners.map(players.side);
  const tied = winners.length === sideCount(round.rules) ? allTie : tie(winners);
  const end = describeEnd(t, players, round, result);
  return {
    headline: winners.length > 1 ? tied : wins(at(winners, 0)),
    reason: isWipe(round) ? `${end} ${wiped}` : end,
  };
}

/** Who leads after this round. It is empty if the match is over, or if the deal decides in every round. */
export function describeNextLead(t: Messages, players: Players, round: Round): string {
  if (winnersAt(round.rules, totalsOf(round)) || isLeadAlwaysDealt(round.rules)) return '';
  const lead = leadAfter(round.rules, round);
  const { leadsNext, topLeadsNext, lowLeadsNext } = t.game.summary;
  if (lead.opening === 'any') return leadsNext(players.seat(lead.starter));
  return round.rules.top === 'lowest' ? lowLeadsNext : topLeadsNext;
}

export const describeScores = (t: Messages, players: Players, round: Round, { sayGain }: Notation): string =>
  totalsOf(round)
    .map((total, side) => `${players.side(side).name}, ${sayGain(t, at(round.points, side), total)}.`)
    .join(' ');

export function describeWinners(t: Messages, players: Players, winners: readonly Side[]): string {
  const { wins, shared } = t.game.standings;
  return winners.length > 1 ? shared(winners.map(players.side)) : wins(players.side(at(winners, 0)));
}

/** A side has reached the target, and the round still goes on to its end. */
export const isPlayedOut = (round: Round): boolean => !round.result && winnersAt(round.rules, totalsOf(round)) !== null;
