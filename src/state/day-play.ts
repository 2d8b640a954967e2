import { botSeed, botView } from '../bots/seed';
import { applyMove, at, HUMAN, playWhileLegal, range, type Level, type Round } from '../engine';
import type { DayDeal } from '../progress/days';
import { dealtMatch, OPPONENT, seedOfDay } from '../puzzles/daily';
import type { SavedMatch } from '../storage/entry';
import type { State } from './state';

/** A day's deal after these moves, as a match that is stored nowhere. */
export function matchOfDay({ newMatches }: State, { day, game }: DayDeal, moves: readonly string[]): SavedMatch {
  const seed = seedOfDay(day, game);
  const match = playWhileLegal(dealtMatch(seed, game), moves);
  const levels = range(match.rules.players).map((seat) => (seat === HUMAN ? null : OPPONENT));
  return newMatches.unstoredMatch(match, { seed, levels });
}

/** The deal played to its end by a rival in the player's seat. Null if a bot could not think. */
export async function playedByRival({ bots }: State, { day, game }: DayDeal, rival: Level): Promise<Round | null> {
  const seed = seedOfDay(day, game);
  let round = at(dealtMatch(seed, game).rounds, 0);
  while (!round.result) {
    const answer = await bots.ask(botView(round), round.turn === HUMAN ? rival : OPPONENT, botSeed(seed, round));
    if (!answer.ok || answer.value.isStandIn) return null;
    round = applyMove(round, answer.value.move);
  }
  return round;
}
