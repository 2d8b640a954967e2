import { at, type Placement } from '../engine';
import { faultsOf, isFaultless, type Demands } from './faults';
import { outlook } from './outlook';
import { newLink } from './links';
import { ORIGIN, pieceAt, type Piece } from './pieces';
import { pieceOn, treeOf } from './tree';
import type { Layout, Shape, Size } from './types';
import { AHEAD, RIGHT } from './ways';

/** The most that a chain should measure: what a small phone shows with tiles of a good size. */
export const TABLES: Readonly<Record<Shape, Size>> = {
  upright: { width: 30, height: 35 },
  wide: { width: 46, height: 24 },
};

/** The ways to lay one more tile while all others stay. */
export interface Options {
  readonly demands: Demands;
  /** At every free way from the end, room or not. */
  readonly all: readonly Piece[];
  /** Those that have room, the best first. */
  readonly sound: readonly Piece[];
}

export function optionsFor({ pieces, shut, bounds, doubles, shape }: Layout, move: Placement): Options {
  const links = pieces.map((piece) => piece.link);
  const link = newLink(links, move, doubles);
  const tree = treeOf([...links, link], doubles);
  const table = TABLES[shape];
  // What an earlier search had to give up is not asked for again, or every move would repeat that search.
  const demands: Demands = {
    tree,
    ends: tree.ends.filter((end) => !shut.some((old) => old.link.index === end.link.index && old.pip === end.pip)),
    table: { width: Math.max(table.width, bounds.width), height: Math.max(table.height, bounds.height) },
  };
  if (link.parent < 0) {
    const lead = [pieceAt(ORIGIN, link, shape === 'wide' ? AHEAD : RIGHT)];
    return { demands, all: lead, sound: lead };
  }

  const parent = at(pieces, link.parent);
  const all = link.ways
    .filter((way) => !parent.double || !pieceOn(parent.link, way, pieces, tree))
    .map((way) => pieceAt(parent, link, way));
  const sound = all.filter((piece) => isFaultless(faultsOf([...pieces, piece], demands)));
  if (sound.length < 2) return { demands, all, sound };
  const ranked = sound.map((piece) => ({ piece, cost: outlook([...pieces, piece], demands) }));
  return { demands, all, sound: ranked.sort((a, b) => a.cost - b.cost).map(({ piece }) => piece) };
}
