import {
  handPips,
  legalMoves,
  liveRound,
  lowestWins,
  matchWinners,
  moveKey,
  scoresOf,
  seatsOf,
  type Match,
  type RoundResult,
  type Seat,
  type Side,
} from '../engine';
import { f } from '../i18n/en/formats';

export interface Report {
  rounds: {
    starter: Seat;
    end: RoundResult['end'] | null;
    winners: readonly Side[] | null;
    pips: number[];
    points: readonly number[];
  }[];
  scores: number[];
  winners: Side[] | null;
  turn: Seat | null;
  legal: string[];
}

export function reportOf(match: Match): Report {
  const live = liveRound(match);
  return {
    rounds: match.rounds.map(({ starter, result, hands, points }) => ({
      starter,
      end: result?.end ?? null,
      winners: result?.winners ?? null,
      pips: hands.map((hand) => handPips(match.rules, hand)),
      points,
    })),
    scores: scoresOf(match),
    winners: matchWinners(match),
    turn: live?.turn ?? null,
    legal: live ? legalMoves(live).map(moveKey) : [],
  };
}

export function scoreboard(match: Match): string {
  const { rules } = match;
  const { rounds, scores, winners, turn, legal } = reportOf(match);
  const nameOf = (side: Side): string => `${rules.teams ? 'Seats' : 'Seat'} ${seatsOf(rules, side).join('+')}`;
  const row = (label: string | number, cells: readonly (string | number)[], note = ''): string =>
    `${String(label).padEnd(5)}${cells.map((cell) => String(cell).padStart(11)).join('')}  ${note}`.trimEnd();

  function outcome(): string {
    if (winners) return `${f.and(winners.map(nameOf))} won the match.`;
    return turn === null ? 'The next round is to be dealt.' : `Seat ${turn} to move: ${legal.join(', ')}`;
  }

  return [
    `Match to ${rules.target}, ${lowestWins(rules) ? 'lowest' : 'highest'} total wins`,
    row(
      'Round',
      scores.map((_, side) => nameOf(side)),
    ),
    ...rounds.map(({ points, end, winners: won }, index) =>
      row(index + 1, points, won ? `${end}, won by ${f.and(won.map(nameOf))}` : 'not finished'),
    ),
    row('Total', scores),
    outcome(),
  ].join('\n');
}
