import { at, type Level, type PresetName } from '../../engine';
import deals from './deals.json' with { type: 'json' };
import { RIVALS, seedOf } from './rules';

export { dealtMatch, OPPONENT, RIVALS } from './rules';

export interface DailyDeal {
  readonly seed: string;
  /** By how many points each of them won the round, or lost it, in the player's seat. */
  readonly rivals: readonly { readonly level: Level; readonly edge: number }[];
}

/** Days count from 1970. A date must keep its deal, so the list's length and its first column never change. */
export function dealOfDay(day: number): DailyDeal {
  const row = at(deals, day % deals.length);
  return { seed: seedOf(at(row, 0)), rivals: RIVALS.map((level, index) => ({ level, edge: at(row, index + 1) })) };
}

/** Each game has other tiles, so that playing one does not give another away. */
export const seedOfDay = (day: number, game: PresetName): string =>
  game === 'classic' ? dealOfDay(day).seed : `daily-${game}-${day}`;
