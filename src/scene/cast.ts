import type { Reaction } from '../bots/ladder/reactions';
import type { Level, Seat } from '../engine';
import { memberAt } from '../progress/families';
import type { SavedMatch } from '../storage/entry';

/** The opponent at a seat. */
export interface Character extends Partial<Reaction> {
  readonly level: Level;
  /** Which of its family it is. */
  readonly member: number;
}

/** By seat; null for the player, and for a seat that was stored with no name. Puzzles have no cast. */
export type Cast = readonly (Character | null)[];

export const castOf = ({ names, levels }: SavedMatch['details'], react?: (seat: Seat) => Reaction): Cast =>
  levels.map((level, seat) =>
    level && names[seat] ? { level, member: memberAt(levels, seat), ...react?.(seat) } : null,
  );
