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

/** The ladder stores nothing. Its marks follow from the finished matches, and so travel with them in a backup. */

/** Why a win in one of the ladder's games marks nobody. */
export type NoMark = 'assisted' | 'stand-in' | 'short' | 'partner';

export type LadderWin = { readonly game: PresetName } & ({ readonly beaten: Level } | { readonly why: NoMark });

/** The ladder that matches under these rules belong to. Each preset with hidden hands has one. */
export const ladderOf = (rules: Rules): PresetName | null => (rules.openHands ? null : presetOf(rules));

/** Null unless it is the player's own, outright win in a game that has a ladder. */
export function ladderWinOf({ options, winners, levels, assisted, marks }: Summary): LadderWin | null {
  const rules = rulesOf(options);
  const [game, own] = [ladderOf(rules), sideOf(rules, HUMAN)];
  if (!game || marks?.shared || winners.length > 1 || !winners.includes(own)) return null;
  const weakest = Math.min(
    ...levels.flatMap((level, seat) => (level && sideOf(rules, seat) !== own ? [rungOf(level)] : [])),
  );
  const partner = rules.teams && levels[PARTNER];
  if (assisted) return { game, why: 'assisted' };
  if (marks?.standIn) return { game, why: 'stand-in' };
  if (rules.target < presetRules(game, rules.players).target) return { game, why: 'short' };
  if (partner && rungOf(partner) > weakest) return { game, why: 'partner' };
  return { game, beaten: levelAt(weakest) };
}

/** The opponents that are marked in one game. */
export function beatenIn(summaries: readonly Summary[], game: PresetName): Set<Level> {
  const wins = summaries.map(ladderWinOf);
  return new Set(wins.flatMap((win) => (win?.game === game && 'beaten' in win ? [win.beaten] : [])));
}

/** The rung above the strongest of these, or the foot if there is none. Null above the top. */
export const levelAbove = (beaten: Iterable<Level>): Level | null =>
  LEVELS[Math.max(0, ...Array.from(beaten, rungOf))] ?? null;

/** Whom to offer next in a game. Null once `master` is beaten. */
export const nextOpponent = (summaries: readonly Summary[], game: PresetName): Level | null =>
  levelAbove(beatenIn(summaries, game));

/** A match whose win would mark this level. A partner is of the same rung, unless another is named. */
export const ladderSetup = (rules: Rules, level: Level, partner: Level = level): Setup => ({
  options: optionsOf(rules),
  levels: range(rules.players - 1).map((bot) => (rules.teams && bot + 1 === PARTNER ? partner : level)),
});
