import {
  HUMAN,
  levelAt,
  LEVELS,
  optionsOf,
  PARTNER,
  PRESET_NAMES,
  presetOf,
  presetRules,
  PRESETS,
  range,
  rulesOf,
  rungOf,
  sideOf,
  type Level,
  type PresetName,
  type Rules,
} from '../engine';
import type { Settings, Setup } from '../storage/settings';
import type { Summary } from '../storage/summary';
import { boutRules } from './bouts';
import { workOf, type Work } from './own-work';

/** Why a win in one of the ladder's games marks nobody. */
export type NoMark = Exclude<Work, 'own'> | 'short' | 'partner';

export type LadderWin = { readonly game: PresetName } & (
  { readonly beaten: Level; readonly isCrown: boolean } | { readonly why: NoMark }
);

/** The ladder that matches under these rules belong to. Each preset with hidden hands has one. */
export const ladderOf = (rules: Rules): PresetName | null => (rules.openHands ? null : presetOf(rules));

export const LADDER_GAMES: readonly PresetName[] = PRESET_NAMES.filter((game) => !PRESETS[game].openHands);

const BOUT = '/bout';

/** The target of the full match if these rules are a bout, and null otherwise. */
export function fullTargetOf(rules: Rules): number | null {
  const game = ladderOf(rules);
  return game && rules.target === boutRules(game).target ? presetRules(game, rules.players).target : null;
}

/** Null unless it is an outright win of the player's side in a game that has a ladder. */
export function ladderWinOf(summary: Summary): LadderWin | null {
  const { options, winners, levels } = summary;
  const rules = rulesOf(options);
  const [game, own] = [ladderOf(rules), sideOf(rules, HUMAN)];
  if (!game || winners.length > 1 || !winners.includes(own)) return null;
  const weakest = Math.min(
    ...levels.flatMap((level, seat) => (level && sideOf(rules, seat) !== own ? [rungOf(level)] : [])),
  );
  const partner = rules.teams && levels[PARTNER];
  const work = workOf(summary);
  if (work !== 'own') return { game, why: work };
  if (rules.target < boutRules(game).target) return { game, why: 'short' };
  if (partner && rungOf(partner) > weakest) return { game, why: 'partner' };
  return { game, beaten: levelAt(weakest), isCrown: rules.target >= presetRules(game, rules.players).target };
}

/**
 * The marks that these matches have earned, as `classic:rung-3` for a crown and `classic/bout:rung-3` for a bout.
 * The mark of a shared match that the player has claimed ends with that match's seed, so that it can be given back.
 */
export const marksEarnedBy = (summaries: readonly Summary[]): string[] =>
  summaries.flatMap((summary) => {
    const win = ladderWinOf(summary);
    const claim = summary.marks?.shared === false ? `:${summary.seed}` : '';
    return win && 'beaten' in win ? [`${win.game}${win.isCrown ? '' : BOUT}:${win.beaten}${claim}`] : [];
  });

export const withoutClaim = (marks: readonly string[], seed: string): string[] =>
  marks.filter((mark) => mark.split(':').slice(2).join(':') !== seed);

const markedIn = (marks: readonly string[], ladder: string): Level[] =>
  LEVELS.filter((level) => marks.some((mark) => `${mark}:`.startsWith(`${ladder}:${level}:`)));

/** The opponents that were beaten in a full match of one game. */
export const crownsIn = (marks: readonly string[], game: PresetName): Set<Level> => new Set(markedIn(marks, game));

/** Those that were beaten in a bout or a full match. */
export const beatenIn = (marks: readonly string[], game: PresetName): Set<Level> =>
  new Set([...markedIn(marks, game), ...markedIn(marks, game + BOUT)]);

/** The game that the player has chosen, if it has a ladder. */
export const chosenGame = ({ setup }: Pick<Settings, 'setup'>): PresetName | null =>
  setup && ladderOf(rulesOf(setup.options));

/** The ladder that the player is on: the last one played, or else the one with most marks, or else their own game's. */
export function climbedGame(settings: Pick<Settings, 'ladder' | 'setup'>, marks: readonly string[]): PresetName {
  const count = (game: PresetName): number => beatenIn(marks, game).size;
  return (
    settings.ladder ??
    LADDER_GAMES.reduce((most, game) => (count(game) > count(most) ? game : most), chosenGame(settings) ?? 'classic')
  );
}

/** The rung above the strongest of these, or the foot if there is none. Null above the top. */
export const levelAbove = (beaten: Iterable<Level>): Level | null =>
  LEVELS[Math.max(0, ...Array.from(beaten, rungOf))] ?? null;

/** Whom to offer next in a game. Null once `master` is beaten. */
export const nextOpponent = (marks: readonly string[], game: PresetName): Level | null =>
  levelAbove(beatenIn(marks, game));

/** A match whose win would mark this level. A partner is of the same rung, unless another is named. */
export const ladderSetup = (rules: Rules, level: Level, partner: Level = level): Setup => ({
  options: optionsOf(rules),
  levels: range(rules.players - 1).map((bot) => (rules.teams && bot + 1 === PARTNER ? partner : level)),
});

/** What Play starts: the player's own choice, and until there is one, a bout with the next opponent. */
export function setupOfPlay(settings: Pick<Settings, 'ladder' | 'setup'>, marks: readonly string[]): Setup {
  const game = climbedGame(settings, marks);
  return settings.setup ?? ladderSetup(boutRules(game), nextOpponent(marks, game) ?? 'master');
}
