import { createContext, useMemo, type Context } from 'react';
import { reactionOf, reactionToWinners, type Reaction } from '../../bots/ladder/reactions';
import type { Level, PublicRound, Side } from '../../engine';
import { memberAt } from '../../progress/families';
import type { SavedMatch } from '../../storage/entry';
import { useSettings } from '../services/app';

/** The opponent at a seat. */
export interface Character extends Partial<Reaction> {
  readonly level: Level;
  /** Which of its family it is. Null for a seat with no name, as the first release stored them: it keeps its old look. */
  readonly member: number | null;
}

/** By seat; null for the player. Puzzles and the lesson have no cast. */
export type Cast = readonly (Character | null)[];

export const CastContext: Context<Cast> = createContext<Cast>([]);

/** They react to `round` if it is given, and to the match's `winners` in its place. */
export function useCast(
  { names, levels }: SavedMatch['details'],
  round?: PublicRound,
  winners?: readonly Side[] | null,
): Cast {
  const reacts = useSettings((settings) => settings.reactions) && round;
  const cast = levels.map(
    (level, seat) =>
      level && {
        level,
        member: names[seat] ? memberAt(levels, seat) : null,
        ...(reacts && (winners ? reactionToWinners(reacts, seat, winners) : reactionOf(reacts, seat))),
      },
  );
  // Most moves change no face, and then no avatar is drawn again.
  const text = JSON.stringify(cast);
  return useMemo(() => JSON.parse(text) as Cast, [text]);
}
