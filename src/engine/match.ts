import { rotateDeal } from './deal';
import { whoStarts } from './lead';
import { at, range } from './lists';
import { readMove } from './notation';
import { resolveMove } from './resolve';
import { applyMove, dealtRound } from './round';
import { sideCount } from './rules';
import { carriedAfter } from './scoring/rounds';
import { totalsOf, winnersAt } from './totals';
import type { Deal, Match, Move, Round, Rules, Seat, Side } from './types';

export const MAX_ROUNDS = 1000;

export const newMatch = (rules: Rules): Match => ({ rules, rounds: [] });

export function scoresOf({ rules, rounds }: Match): number[] {
  const last = rounds.at(-1);
  return last ? totalsOf(last) : range(sideCount(rules)).map(() => 0);
}

/** Null until the match is over. */
export const matchWinners = (match: Match): Side[] | null =>
  match.rounds.at(-1)?.result ? winnersAt(match.rules, scoresOf(match)) : null;

/** A match that has no winner after the most rounds that a record holds stops there. */
export const isAtRoundLimit = (match: Match): boolean =>
  match.rounds.length >= MAX_ROUNDS && !liveRound(match) && !matchWinners(match);

/** The round being played; null before the first deal and between rounds. */
export function liveRound(match: Match): Round | null {
  const last = match.rounds.at(-1);
  return last && !last.result ? last : null;
}

/** The round that this deal begins, after the match's finished rounds. */
export function nextRound(match: Match, deal: Deal): Round {
  const { rules, rounds } = match;
  const { starter, opening } = whoStarts(rules, rounds.at(-1), deal);
  const carried = rounds.length > 0 ? carriedAfter(at(rounds, -1)) : 0;
  return dealtRound({ rules, index: rounds.length, scoresBefore: scoresOf(match), carried, deal, starter, opening });
}

/** The match up to this round, which takes the place of the one with its index. */
export const withRound = (match: Match, round: Round): Match => ({
  rules: match.rules,
  rounds: [...match.rounds.slice(0, round.index), round],
});

export const dealRound = (match: Match, deal: Deal): Match => withRound(match, nextRound(match, deal));

/** A new match that opens with this round's deal, seat 0 holding what `seat` held. The same hand leads, in the same way. */
export function fromOtherSeat({ rules, deal, opening, starter }: Round, seat: Seat): Match {
  const firstLead = opening === 'any' ? ((starter - seat + rules.players) % rules.players) + 1 : 0;
  return dealRound(newMatch({ ...rules, firstLead }), rotateDeal(deal, seat));
}

export const playMove = (match: Match, move: Move): Match => withRound(match, applyMove(at(match.rounds, -1), move));

/** The match after these written moves of its last round, as far as they are legal. */
export function playWhileLegal(start: Match, moves: readonly unknown[]): Match {
  let match = start;
  for (const given of moves) {
    const written = readMove(given);
    const move = written.ok && resolveMove(at(match.rounds, -1), written.value);
    if (!move || !move.ok) break;
    match = playMove(match, move.value);
  }
  return match;
}
