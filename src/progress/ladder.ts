import {
  HUMAN,
  levelAt,
  LEVELS,
  optionsOf,
  PARTNER,
  presetOf,
  presetRules,
  range,
  rulesOf,
  rungOf,
  sideOf,
  type Level,
  type PresetName,
  type Rules,
} from '../engine';
import type { Setup } from '../storage/settings';
import type { Summary } from '../storage/summary';
import { workOf, type Work } from './own-work';

/** Why a win in one of the ladder's games marks nobody. */
export type NoMark = Exclude<Work, 'own'> | 'short' | 'partner';

export type LadderWin = { readonly game: PresetName } & ({ readonly beaten: Level } | { readonly why: NoMark });

/** The ladder that matches under these rules belong to. Each preset with hidden hands has one. */
export const ladderOf = (rules: Rules): PresetName | null => (rules.openHands ? null : presetOf(rules));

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
  if (rules.target < presetRules(game, rules.players).target) return { game, why: 'short' };
  if (partner && rungOf(partner) > weakest) return { game, why: 'partner' };
  return { game, beaten: levelAt(weakest) };
}

/**
 * The marks that these matches have earned, as `classic:rung-3`. The mark of a shared match that the player has claimed
 * ends with that match's id, so that it can be given back.
 */
export const marksEarnedBy = (summaries: readonly Summary[]): string[] =>
  summaries.flatMap((summary) => {
    const win = ladderWinOf(summary);
    const claim = summary.marks?.shared === false ? `:${summary.id}` : '';
    return win && 'beaten' in win ? [`${win.game}:${win.beaten}${claim}`] : [];
  });

export const withoutClaim = (marks: readonly string[], id: string): string[] =>
  marks.filter((mark) => mark.split(':')[2] !== id);

/** The opponents that are marked in one game. */
export const beatenIn = (marks: readonly string[], game: PresetName): Set<Level> =>
  new Set(LEVELS.filter((level) => marks.some((mark) => `${mark}:`.startsWith(`${game}:${level}:`))));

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
