import { at, type Placement } from '../engine';
import { AHEAD, RIGHT } from './attachments';
import { costOf } from './cost';
import { faultsOf, isFaultless, type Constraints } from './faults';
import type { Size } from './geometry';
import { ORIGIN, pieceAt, pieceOn, type Piece } from './pieces';
import { newNode, treeOf, type ChainRules, type End } from './tree';
import type { Layout, Shape } from './types';

/**
 * The most that a chain should measure: what a small phone shows with tiles of a good size. By set, since a
 * double-nine line is longer and would too often have to be rearranged in the narrower space.
 */
const MAX_SIZES: Readonly<Record<ChainRules['set'], Readonly<Record<Shape, Size>>>> = {
  6: { upright: { width: 30, height: 35 }, wide: { width: 46, height: 24 } },
  9: { upright: { width: 33, height: 35 }, wide: { width: 46, height: 24 } },
};

/** The places for one more tile while all the others stay. */
export interface Options {
  readonly constraints: Constraints;
  /** At every free attachment of the end, with room or without. */
  readonly all: readonly Piece[];
  /** Those that have room, the best first. */
  readonly withRoom: readonly Piece[];
}

export function optionsFor({ pieces, shutEnds, bounds, rules, shape }: Layout, move: Placement): Options {
  const nodes = pieces.map((piece) => piece.node);
  const node = newNode(nodes, move, rules);
  const tree = treeOf([...nodes, node], rules);
  const { width, height } = MAX_SIZES[rules.set][shape];
  const wasShut = (end: End): boolean =>
    shutEnds.some((old) => old.node.index === end.node.index && old.pip === end.pip);
  // What an earlier search had to give up is not asked for again, or every move would repeat that search.
  const constraints: Constraints = {
    tree,
    ends: tree.ends.filter((end) => !wasShut(end)),
    maxSize: { width: Math.max(width, bounds.width), height: Math.max(height, bounds.height) },
  };
  if (node.parent < 0) {
    const lead = [pieceAt(ORIGIN, node, shape === 'wide' ? AHEAD : RIGHT)];
    return { constraints, all: lead, withRoom: lead };
  }

  const parent = at(pieces, node.parent);
  const all = node.attachments
    .filter((attachment) => !parent.double || !pieceOn(parent.node, attachment, pieces, tree))
    .map((attachment) => pieceAt(parent, node, attachment));
  const withRoom = all.filter((piece) => isFaultless(faultsOf([...pieces, piece], constraints)));
  if (withRoom.length < 2) return { constraints, all, withRoom };
  const ranked = withRoom.map((piece) => ({ piece, cost: costOf([...pieces, piece], constraints) }));
  return { constraints, all, withRoom: ranked.sort((a, b) => a.cost - b.cost).map(({ piece }) => piece) };
}
