import { chooseMove } from '../../bots';
import { botSeed } from '../../bots/seed';
import { applyMove, at, HUMAN, seatView, type Level, type Round } from '../../engine';
import { dealtMatch, OPPONENT } from './rules';

/** A deal played to its end by a level in the player's seat, against the very opponent that the player meets. */
export function playedBy(level: Level, seed: string, attempt = 0): Round {
  let round = at(dealtMatch(seed).rounds, 0);
  while (!round.result) {
    const [seated, ownSeed] = round.turn === HUMAN ? [level, attempt] : [OPPONENT, 0];
    round = applyMove(round, chooseMove(seatView(round), seated, botSeed(seed, round) + ownSeed));
  }
  return round;
}
