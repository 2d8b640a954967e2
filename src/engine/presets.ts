import { OPTION_KEYS, rulesOf } from './rules';
import type { Rules } from './types';

export type PresetName = 'classic' | 'classic-2v2' | 'first-steps' | 'draw' | 'block' | 'partners' | 'all-fives';

const DRAW: Partial<Rules> = { doubles: 'line', scoring: 'winner-takes', lead: 'winner' };

export const PRESETS: Readonly<Record<PresetName, Partial<Rules>>> = {
  classic: {},
  'classic-2v2': { players: 4, teams: true },
  'first-steps': { openHands: true, target: 25 },
  draw: DRAW,
  block: { ...DRAW, draw: 'none' },
  partners: { ...DRAW, players: 4, teams: true },
  'all-fives': { doubles: 'spinner', scoring: 'fives', lead: 'winner', target: 150 },
};

export const PRESET_NAMES: readonly PresetName[] = Object.keys(PRESETS) as PresetName[];

/** `players` counts only where the preset leaves it open. */
export const presetRules = (name: PresetName, players = 2): Rules => rulesOf({ players, ...PRESETS[name] });

/** The preset that these rules are, whatever their target; null for house rules. */
export function presetOf(rules: Rules): PresetName | null {
  const fits = (name: PresetName): boolean => {
    const preset = presetRules(name, rules.players);
    return OPTION_KEYS.every((key) => key === 'target' || preset[key] === rules[key]);
  };
  return PRESET_NAMES.find(fits) ?? null;
}
