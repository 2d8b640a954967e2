import { at, HUMAN, presetOf, sideOf, type Level, type Rules, type Seat, type Side } from '../../engine';
import type { Messages, Who } from '../../i18n';

/** The names at one table, in the player's language. */
export interface Players {
  seat(seat: Seat): Who;
  side(side: Side): Who;
}

export const botName = (t: Messages, seat: Seat): string => at(t.app.bots, seat - 1);

export function playersOf(t: Messages, rules: Rules, names: readonly string[]): Players {
  const nameOf = (seat: Seat): string => names[seat] || (seat === HUMAN ? t.app.you : botName(t, seat));
  const seatOf = (seat: Seat): Who => ({ name: nameOf(seat), you: seat === HUMAN, isTeam: false });
  function teamOf(side: Side): Who {
    const you = side === sideOf(rules, HUMAN);
    return { name: you ? t.game.us : t.game.them, you, isTeam: true };
  }
  return { seat: seatOf, side: rules.teams ? teamOf : seatOf };
}

export function gameName(t: Messages, rules: Rules): string {
  const preset = presetOf(rules);
  return preset ? t.options.presets[preset].name : t.options.houseRules;
}

/** "Classic · 2 players · Medium". */
export function describeTable(t: Messages, rules: Rules, levels: readonly (Level | null)[]): string {
  const [level, ...others] = new Set(levels.filter((each) => each !== null));
  const strength = level && others.length === 0 ? t.options.levels[level] : t.options.mixedLevels;
  return [gameName(t, rules), t.options.playerCount(rules.players), strength].join(' · ');
}
