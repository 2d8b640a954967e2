import { PRESETS, presetRules, range, withOptions, type Level, type PresetName, type Rules } from '../../engine';
import { DEFAULT_LEVEL } from '../../store/new-match';

/** Keeps the number of players, unless it was only there for the teams, and a chosen target, unless the game has one. */
export function withPreset(rules: Rules, preset: PresetName, ownTarget?: number): Rules {
  const next = presetRules(preset, rules.teams && !PRESETS[preset].teams ? 2 : rules.players);
  return withOptions(next, { target: PRESETS[preset].target ?? ownTarget ?? next.target });
}

/** One level for each bot. A new bot plays like the last one. */
export const levelsFor = (rules: Rules, levels: readonly Level[]): Level[] =>
  range(rules.players - 1).map((bot) => levels[bot] ?? levels.at(-1) ?? DEFAULT_LEVEL);
