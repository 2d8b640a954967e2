import {
  at,
  OPTION_KEYS,
  OPTIONS,
  optionsOf,
  PARTNER,
  presetRules,
  PRESETS,
  range,
  readRules,
  withOptions,
  type Level,
  type OptionKey,
  type PresetName,
  type Rules,
} from '../../../engine';
import { DEFAULT_LEVEL } from '../../../storage/entry';
import { gameOf } from '../../players/games';

/** Whether the set has tiles enough to play the game at a table of this size. */
export const canSeat = (preset: PresetName, players: number): boolean => readRules({ players, ...PRESETS[preset] }).ok;

/** The game of these rules, if it leaves the number of players open. */
export function openGameOf(rules: Rules): PresetName | null {
  const game = gameOf(rules);
  return game && PRESETS[game].players === undefined ? game : null;
}

/**
 * Keeps the number of players as far as the game seats them, unless it only came with the game before. Keeps a chosen
 * target, unless the game has one.
 */
export function withPreset(rules: Rules, preset: PresetName, ownTarget?: number): Rules {
  const cameWithGame = rules.teams || (gameOf(rules) !== null && openGameOf(rules) === null);
  const seated = range((cameWithGame ? 2 : rules.players) + 1).filter((players) => canSeat(preset, players));
  const next = presetRules(preset, at(seated, -1));
  return withOptions(next, { target: PRESETS[preset].target ?? ownTarget ?? next.target });
}

/** A change of players leaves a game what it is, though it has a hand size of its own. */
export function withChanges(rules: Rules, changes: Partial<Rules>): Rules {
  const game = changes.players === undefined ? null : openGameOf(rules);
  const handSize = game && PRESETS[game].handSize;
  return withOptions(rules, { ...changes, ...(handSize && { handSize }) });
}

/** The rules being chosen, and the house rules that some change has made impossible for now. */
export interface Choosing {
  readonly rules: Rules;
  readonly waiting?: Partial<Rules>;
}

/** A house rule that a change turns off comes back as soon as the other rules allow it again. */
export function edited({ rules, waiting }: Choosing, changes: Partial<Rules>): Choosing {
  const wanted = { ...rules, ...waiting, ...changes };
  let next = withChanges(rules, changes);
  const isOff = (key: OptionKey): boolean => OPTIONS[key].topic !== 'table' && Boolean(wanted[key]) && !next[key];
  for (const key of OPTION_KEYS.filter(isOff)) {
    const restored = { ...next, [key]: wanted[key] };
    if (readRules(optionsOf(restored)).ok) next = restored;
  }
  return { rules: next, waiting: Object.fromEntries(OPTION_KEYS.filter(isOff).map((key) => [key, wanted[key]])) };
}

/** One level for each bot. A new bot plays like the last one, and a partner that was picked has its seat in every team game. */
export const levelsFor = (rules: Rules, levels: readonly Level[], partner: Level | null = null): Level[] =>
  range(rules.players - 1).map(
    (bot) => (rules.teams && bot + 1 === PARTNER ? partner : null) ?? levels[bot] ?? levels.at(-1) ?? DEFAULT_LEVEL,
  );

/** By region or language, the games that are played there. */
const LOCAL_GAMES: Partial<Record<string, readonly PresetName[]>> = {
  DO: ['dominican'],
  PR: ['puerto-rican'],
  VE: ['venezuelan'],
  CU: ['cuban'],
  JM: ['jamaican', 'cut-throat'],
  BR: ['brazilian'],
  RU: ['kozel'],
  GB: ['fives-and-threes'],
  es: ['dominican', 'partners'],
  pt: ['brazilian'],
  ru: ['kozel'],
  ar: ['partners', 'draw'],
};

/** The games of the regions among language tags such as `es-DO`, and then those of the language in use. */
export function localGames(tags: readonly string[], language: string): PresetName[] {
  const regions = tags.flatMap((tag) => tag.toUpperCase().split(/[-_]/).slice(1));
  return [...regions, language].flatMap((place) => LOCAL_GAMES[place] ?? []);
}
