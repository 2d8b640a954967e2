import { LEVELS, PARTNER, presetRules, rungOf, type Level, type PresetName } from '../engine';
import type { Summary } from '../storage/summary';
import { ladderWinOf } from './ladder';

/** The partners with whom the player has beaten a rung of one game's ladder, weakest first. */
export function partnersAgainst(summaries: readonly Summary[], game: PresetName, level: Level): Level[] {
  if (!presetRules(game).teams) return [];
  const wins = summaries.filter((summary) => {
    const win = summary.levels.includes(level) && ladderWinOf(summary);
    return win && win.game === game && 'beaten' in win && win.beaten === level;
  });
  return LEVELS.filter((partner) => wins.some((summary) => summary.levels[PARTNER] === partner));
}

/** The player's chosen partner, unless it is stronger than the opponents: the ladder would not count that win. */
export const ladderPartner = (chosen: Level | null, level: Level): Level =>
  chosen && rungOf(chosen) < rungOf(level) ? chosen : level;
