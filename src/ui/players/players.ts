import { at, HUMAN, PRESETS, range, sideOf, type Level, type Rules, type Seat, type Side } from '../../engine';
import type { Messages, Who } from '../../i18n';
import { opponentName } from '../../progress/families';
import { fullTargetOf } from '../../progress/ladder';
import { gameOf } from './games';

/** The names at one table, in the player's language. */
export interface Players {
  seat(seat: Seat): Who;
  side(side: Side): Who;
}

export const botName = (t: Messages, seat: Seat): string => at(t.app.bots, seat - 1);

/** Without case and accents, which do not tell two names apart. */
const plain = (name: string): string => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** In a match that `isWatched`, someone else sat in the first seat, and nobody is "you". */
export function playersOf(t: Messages, rules: Rules, names: readonly string[], isWatched = false): Players {
  const first = isWatched ? t.game.someone : t.app.you;
  const given = range(rules.players).map((seat) =>
    seat === HUMAN ? names[seat] || first : t.opponents.spell(names[seat] || botName(t, seat)),
  );
  const isTaken = given.some((name, seat) => seat !== HUMAN && plain(name) === plain(at(given, HUMAN)));
  const nameOf = (seat: Seat): string =>
    seat === HUMAN && isTaken && !isWatched ? t.game.namesake(at(given, seat)) : at(given, seat);
  const seatOf = (seat: Seat): Who => ({ name: nameOf(seat), you: seat === HUMAN && !isWatched, isTeam: false });
  function teamOf(side: Side): Who {
    if (isWatched) return { name: t.game.teamOf(nameOf(side)), you: false, isTeam: false };
    const you = side === sideOf(rules, HUMAN);
    return { name: you ? t.game.us : t.game.them, you, isTeam: true };
  }
  return { seat: seatOf, side: rules.teams ? teamOf : seatOf };
}

export function gameName(t: Messages, rules: Rules): string {
  const game = gameOf(rules);
  if (!game) return t.options.houseRules;
  const { name } = t.options.presets[game];
  if (fullTargetOf(rules)) return t.f.facts(name, t.opponents.bout);
  return t.f.facts(name, rules.openHands && !PRESETS[game].openHands && t.options.openHands);
}

/** "Cleo". */
export const firstName = (t: Messages, level: Level, member?: number): string =>
  t.opponents.spell(opponentName(level, member));

/** "Cleo the Cat": the one name of a rung's opponent. */
export const levelName = (t: Messages, level: Level): string =>
  t.opponents.who(firstName(t, level), t.opponents.the(level));

/** "2 players · Cleo the Cat". */
export function describeSeats(t: Messages, rules: Rules, levels: readonly (Level | null)[]): string {
  const [level, ...others] = new Set(levels.filter((each) => each !== null));
  const strength = level && others.length === 0 ? levelName(t, level) : t.options.mixedLevels;
  return t.f.facts(t.options.playerCount(rules.players), strength);
}

/** "Classic · 2 players · Cleo the Cat". */
export const describeTable = (t: Messages, rules: Rules, levels: readonly (Level | null)[]): string =>
  t.f.facts(gameName(t, rules), describeSeats(t, rules, levels));
