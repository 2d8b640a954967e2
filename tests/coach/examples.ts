import { newMatch, nextRound, rulesOf, withRound, type Match, type Options } from '../../src/engine';
import { dealOf, play } from '../support/games';

/**
 * A short round with open hands, so that its values are exact whatever the search samples. After `OPENING` the 6-4
 * shuts the bot out and wins 9 points. The 5-4 lets it shed the 6-2, and wins only 1.
 */
export const OPENING = '6-6 6-5@6-6';
export const WITH_MISTAKE = `${OPENING} 5-4@6-5 6-2@6-6 4-6@5-4`;

export function shortMatch(moves: string, options: Partial<Options> = {}): Match {
  const match = newMatch(
    rulesOf({ players: 2, handSize: 3, doubles: 'line', draw: 'none', openHands: true, ...options }),
  );
  return withRound(match, play(nextRound(match, dealOf(['6-6 6-4 5-4', '6-5 6-2 1-0'])), moves));
}

/** Open hands and no pile, so that the best move is a fact and no estimate. */
export const CLUB_TABLE = {
  doubles: 'line',
  draw: 'none',
  scoring: 'winner-takes',
  lead: 'rotate',
  openHands: true,
} as const;

/** The 0-5 now blocks. The player then holds the lightest hand, but the pair is the heavier one. */
export const LIGHTEST_HAND = {
  hands: ['1-0 5-0 5-2', '1-1 3-2 4-1', '4-4 6-0 2-1', '3-0 4-0 2-2'],
  moves: '5-2 2-3@5-2 pass 3-0@3-2',
};
