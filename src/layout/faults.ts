import { at } from '../engine';
import { clashes } from './geometry';
import type { Piece } from './pieces';
import { swastikaAt } from './swastika';
import { shutBy, type End, type Tree } from './tree';
import type { Size } from './types';

/** What a table is held to after one move. */
export interface Demands {
  readonly tree: Tree;
  /** The ends that must keep room. */
  readonly ends: readonly End[];
  /** The most that the chain should measure. */
  readonly table: Size;
}

export interface Faults {
  /** Clashes and swastikas, which no table may have. */
  readonly fatal: number;
  /** Ends without room. */
  readonly shut: number;
  /** Tiles off the side that the player chose. */
  readonly strayed: number;
  /** Grid units by which the chain is larger than the table. */
  readonly excess: number;
  /** One bit for each joint that has a part in a fault. Only a change to one of them can mend it. */
  readonly joints: number;
}

export const isFaultless = ({ fatal, shut, strayed, excess }: Faults): boolean => fatal + shut + strayed + excess === 0;

/** By how many grid units the chain is larger than the table, and the joints between its outermost tiles. */
export function tooLargeBy(pieces: readonly Piece[], table: Size): { units: number; joints: number } {
  let left = at(pieces, 0);
  let top = left;
  let right = left;
  let bottom = left;
  for (const piece of pieces) {
    if (piece.left < left.left) left = piece;
    if (piece.top < top.top) top = piece;
    if (piece.right > right.right) right = piece;
    if (piece.bottom > bottom.bottom) bottom = piece;
  }
  const wide = Math.max(0, right.right - left.left - table.width);
  const high = Math.max(0, bottom.bottom - top.top - table.height);
  // The lead's own joint, bit 0, turns the whole chain.
  const across = wide > 0 ? (left.link.path ^ right.link.path) | 1 : 0;
  const down = high > 0 ? (top.link.path ^ bottom.link.path) | 1 : 0;
  return { units: wide + high, joints: across | down };
}

export function faultsOf(pieces: readonly Piece[], { tree, ends, table }: Demands): Faults {
  let fatal = 0;
  let shut = 0;
  let strayed = 0;
  let joints = 0;

  for (const piece of pieces) {
    const { link } = piece;
    for (const earlier of pieces) {
      if (earlier === piece) break;
      if (!clashes(piece, earlier) || earlier.link.index === link.parent) continue;
      fatal++;
      joints |= link.path ^ earlier.link.path;
    }
    if (link.chosen && link.chosen !== piece.way) {
      strayed++;
      joints |= 1 << link.index;
    }
  }
  for (const hub of tree.hubs) {
    const arms = swastikaAt(hub, pieces, tree);
    if (arms !== 0) fatal++;
    joints |= arms;
  }
  for (const end of ends) {
    const between = shutBy(end, pieces);
    if (between === null) continue;
    shut++;
    joints |= between;
  }

  const excess = tooLargeBy(pieces, table);
  return { fatal, shut, strayed, excess: excess.units, joints: joints | excess.joints };
}
