import { OPTION_KEYS, presetOf, PRESETS, rulesOf, type Options, type PresetName, type Rules } from '../../engine';

export type GameGroup = 'classic' | 'club' | 'europe' | 'world' | 'beginners';

/** Every preset, in the order in which they are offered. */
export const GAME_GROUPS: Readonly<Record<GameGroup, readonly PresetName[]>> = {
  classic: ['classic', 'classic-2v2'],
  club: ['dominican', 'puerto-rican', 'venezuelan', 'cuban', 'jamaican', 'cut-throat', 'brazilian'],
  europe: ['kozel', 'fives-and-threes'],
  world: ['partners', 'draw', 'block', 'all-fives'],
  beginners: ['first-steps', 'stars'],
};

/**
 * The game that a player would call these rules; null for house rules. Open hands leave a game what it is, so First
 * steps differs from Classic by its short target alone.
 */
export function gameOf(rules: Rules): PresetName | null {
  const preset = presetOf(rules);
  if (preset === 'first-steps' && rules.target !== PRESETS[preset].target) return 'classic';
  return preset ?? presetOf({ ...rules, openHands: false });
}

export function isSameRules(rules: Rules, options: Options | null): boolean {
  const other = options && rulesOf(options);
  return OPTION_KEYS.every((key) => rules[key] === other?.[key]);
}
