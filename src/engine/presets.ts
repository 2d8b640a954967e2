import { OPTION_KEYS } from './options';
import { rulesOf, scoresInMarks } from './rules';
import type { Rules } from './types';

const DRAW = { doubles: 'line', scoring: 'winner-takes', lead: 'winner' } as const;

const PARTNERS = { ...DRAW, players: 4, teams: true } as const;

const WINNERS_LEAD = { ...PARTNERS, lead: 'round-winner' } as const;

const GAMES = {
  classic: {},
  'classic-2v2': { players: 4, teams: true },
  'first-steps': { openHands: true, target: 25 },
  stars: { openHands: true, handSize: 5, scoring: 'rounds', target: 3 },
  draw: DRAW,
  block: { ...DRAW, draw: 'none' },
  partners: PARTNERS,
  'all-fives': { doubles: 'spinner', scoring: 'fives', lead: 'winner', target: 150 },
  dominican: {
    ...WINNERS_LEAD,
    block: 'lightest-hand',
    collect: 'all',
    capicua: 25,
    openingPass: 25,
    passAround: 25,
    target: 200,
  },
  'puerto-rican': { ...WINNERS_LEAD, collect: 'all', capicua: 100, chuchazo: 100, roundPrizes: true, target: 500 },
  venezuelan: { ...PARTNERS, lead: 'next' },
  cuban: { ...WINNERS_LEAD, set: 9, draw: 'none', block: 'lightest-hand' },
  jamaican: { ...WINNERS_LEAD, scoring: 'rounds', love: true, block: 'lightest-hand', target: 6 },
  'cut-throat': { players: 4, handSize: 7, doubles: 'line', scoring: 'rounds', lead: 'round-winner', target: 6 },
  brazilian: {
    ...WINNERS_LEAD,
    handSize: 6,
    draw: 'none',
    scoring: 'rounds',
    finishes: true,
    carry: true,
    redeal: true,
    block: 'lightest-hand',
    target: 6,
  },
  kozel: { ...WINNERS_LEAD, scoring: 'own-pips', top: 'lowest', entry: 13, loneBlank: 25, redeal: true, target: 101 },
  'fives-and-threes': { doubles: 'line', draw: 'none', lead: 'rotate', scoring: 'fives-and-threes', target: 61 },
} as const satisfies Record<string, Partial<Rules>>;

export type PresetName = keyof typeof GAMES;

export const PRESETS: Readonly<Record<PresetName, Partial<Rules>>> = GAMES;

export const PRESET_NAMES: readonly PresetName[] = Object.keys(PRESETS) as PresetName[];

/** `players` counts only where the preset leaves it open. */
export const presetRules = (name: PresetName, players = 2): Rules => rulesOf({ players, ...PRESETS[name] });

/** The preset that these rules are, whatever their target and first lead; null for house rules. */
export function presetOf(rules: Rules): PresetName | null {
  const fits = (name: PresetName): boolean => {
    const preset = presetRules(name, rules.players);
    return OPTION_KEYS.every((key) => key === 'target' || key === 'firstLead' || preset[key] === rules[key]);
  };
  return PRESET_NAMES.find(fits) ?? null;
}

/** The marks of a game for children are stars. */
export const scoresInStars = (rules: Rules): boolean => scoresInMarks(rules) && presetOf(rules) === 'stars';
