import { chooseMove } from '../../src/bots';
import {
  dealFor,
  dealRound,
  liveRound,
  matchWinners,
  newMatch,
  playMove,
  presetRules,
  seatView,
  type Match,
} from '../../src/engine';

/** A match of Classic that the player wins, by playing its last move. */
export function wonMatch(): Match {
  for (let seed = 0; ; seed++) {
    let match = newMatch(presetRules('classic'));
    while (!matchWinners(match)) {
      const round = liveRound(match);
      match = round
        ? playMove(match, chooseMove(seatView(round), round.turn === 0 ? 'medium' : 'easy', seed))
        : dealRound(match, dealFor(String(seed), match.rounds.length, match.rules));
    }
    const last = match.rounds.at(-1)!;
    if (matchWinners(match)![0] === 0 && last.turn === 0 && last.result!.end === 'out') return match;
  }
}
