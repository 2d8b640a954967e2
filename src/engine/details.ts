import { readLevel, type Level } from './levels';
import { range } from './lists';
import type { Rules } from './types';

/** What a record may say beside the game itself. None of it changes a result. */
export interface MatchDetails {
  /** Deals the rounds to come. */
  readonly seed?: string;
  /** By seat; empty for the usual name. */
  readonly names?: readonly string[];
  /** By seat; null for the human. */
  readonly levels?: readonly (Level | null)[];
  /** Played with hints or take-backs, or on a deal that the player had seen. */
  readonly assisted?: boolean;
}

export const NAME_LENGTH = 40;

export const cleanName = (name: string): string =>
  Array.from(name.replace(/\p{Cc}/gu, ' ').trim())
    .slice(0, NAME_LENGTH)
    .join('');

/** Other programs may use these fields in their own way, so what we cannot use is passed over. */
export function readDetails({ seed, names, levels, assisted }: Record<string, unknown>, rules: Rules): MatchDetails {
  const bySeat = <Item>(list: readonly unknown[], read: (item: unknown) => Item): Item[] =>
    range(rules.players).map((seat) => read(list[seat]));
  return {
    ...((typeof seed === 'number' || (typeof seed === 'string' && seed !== '')) && { seed: String(seed) }),
    ...(Array.isArray(names) && { names: bySeat(names, (name) => (typeof name === 'string' ? cleanName(name) : '')) }),
    ...(Array.isArray(levels) && { levels: bySeat(levels, readLevel) }),
    ...(assisted === true && { assisted }),
  };
}
