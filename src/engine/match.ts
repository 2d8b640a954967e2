import { at, range } from './result';
import { applyMove, dealtRound } from './round';
import { sideCount } from './rules';
import { totalsOf, winnersAt } from './scoring';
import { topTile } from './tiles';
import type { Deal, Match, Move, Round, Rules, Side } from './types';

export const newMatch = (rules: Rules): Match => ({ rules, rounds: [] });

export function scoresOf({ rules, rounds }: Match): number[] {
  const last = rounds.at(-1);
  return last ? totalsOf(last) : range(sideCount(rules)).map(() => 0);
}

/** Null until the match is over. */
export const matchWinners = (match: Match): Side[] | null =>
  match.rounds.at(-1)?.result ? winnersAt(match.rules, scoresOf(match)) : null;

/** The round being played; null before the first deal and between rounds. */
export function liveRound(match: Match): Round | null {
  const last = match.rounds.at(-1);
  return last && !last.result ? last : null;
}

function whoStarts({ rules, rounds }: Match, deal: Deal): Pick<Round, 'starter' | 'opening'> {
  const previous = rounds.at(-1);
  if (rules.lead === 'rotate') return { starter: rounds.length % rules.players, opening: 'any' };
  if (rules.lead === 'winner' && previous?.result?.end === 'out') return { starter: previous.turn, opening: 'any' };
  const top = topTile(deal.hands.flat());
  const starter = deal.hands.findIndex((hand) => hand.includes(top));
  return { starter, opening: rules.lead === 'free' ? 'top-holder' : 'top-tile' };
}

/** The round that this deal begins, after the match's finished rounds. */
export function nextRound(match: Match, deal: Deal): Round {
  const { rules, rounds } = match;
  return dealtRound({ rules, index: rounds.length, scoresBefore: scoresOf(match), deal, ...whoStarts(match, deal) });
}

/** The match up to this round, which takes the place of the one with its index. */
export const withRound = (match: Match, round: Round): Match => ({
  rules: match.rules,
  rounds: [...match.rounds.slice(0, round.index), round],
});

export const dealRound = (match: Match, deal: Deal): Match => withRound(match, nextRound(match, deal));

export const playMove = (match: Match, move: Move): Match => withRound(match, applyMove(at(match.rounds, -1), move));
