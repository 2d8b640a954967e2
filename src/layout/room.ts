/** Rule 5: every open end keeps room for a tile that could still join it. The placement puzzles use this too. */
import { hasPip, isDouble, type DominoSet, type Pip, type Tile } from '../engine';
import { AHEAD, footprintAt, obstacleAt, type Attachment, type Tip } from './attachments';
import type { Rect } from './geometry';

/** The tiles with one number that are not yet on the table. */
export interface Unplayed {
  readonly plainTiles: number;
  readonly double: boolean;
}

export function unplayedWith(pip: Pip, laid: readonly Tile[], set: DominoSet): Unplayed {
  const matching = laid.filter((tile) => hasPip(tile, pip));
  const doubles = matching.filter(isDouble).length;
  // A number has one plain tile with each other number.
  return { plainTiles: set.numbers.length - 1 - (matching.length - doubles), double: doubles === 0 };
}

export const anyUnplayed = ({ plainTiles, double }: Unplayed): boolean => plainTiles > 0 || double;

/** What could join an open end, and how. */
export interface Joinable {
  readonly unplayed: Unplayed;
  /** How a plain tile may join it. */
  readonly attachments: readonly Attachment[];
}

/** The tiles that shut in an end of `owner`, one for each place there. Null if the end has room, or needs none. */
export function blockersAt<Laid extends Rect>(
  tip: Tip,
  { unplayed, attachments }: Joinable,
  owner: Rect,
  table: readonly Laid[],
): Laid[] | null {
  if (!anyUnplayed(unplayed)) return null;
  const blockers: Laid[] = [];
  if (unplayed.plainTiles > 0) {
    for (const attachment of attachments) {
      const blocker = obstacleAt(footprintAt(tip, attachment, false), owner, table);
      if (!blocker) return null;
      blockers.push(blocker);
    }
  }
  if (unplayed.double) {
    const blocker = obstacleAt(footprintAt(tip, AHEAD, true), owner, table);
    if (!blocker) return null;
    blockers.push(blocker);
  }
  return blockers;
}
