import { dealFor, dealRound, newMatch, presetRules, type Level, type Match, type PresetName } from '../../engine';

export const OPPONENT: Level = 'hard';

/** Those who are shown to have played the same tiles, weakest first. */
export const RIVALS: readonly Level[] = ['easy', 'rung-4', 'medium', 'expert'];

/** The seed that a number of the list stands for. */
export const seedOf = (number: number): string => `daily-${number}`;

/** The day's deal is the first round of a game, at its usual table. */
export function dealtMatch(seed: string, game: PresetName = 'classic'): Match {
  const rules = presetRules(game);
  return dealRound(newMatch(rules), dealFor(seed, 0, rules));
}
