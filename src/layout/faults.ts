import { boxAround, clashes } from './geometry';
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

type Edge = 'left' | 'top' | 'right' | 'bottom';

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

  const box = boxAround(pieces);
  const pathTo = (edge: Edge): number => pieces.find((piece) => piece[edge] === box[edge])?.link.path ?? 0;
  const tooWide = Math.max(0, box.right - box.left - table.width);
  const tooHigh = Math.max(0, box.bottom - box.top - table.height);
  // The lead's own joint turns the whole chain.
  if (tooWide > 0) joints |= (pathTo('left') ^ pathTo('right')) | 1;
  if (tooHigh > 0) joints |= (pathTo('top') ^ pathTo('bottom')) | 1;

  return { fatal, shut, strayed, excess: tooWide + tooHigh, joints };
}
