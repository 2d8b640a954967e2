import { at, hasPip, openEnds, type Pip, type Rules } from '../engine';
import { linkOf, sidesOf, type Link } from './links';
import { obstacle, reversed, spotAt, type Piece, type Spot } from './pieces';
import { AHEAD, PLAIN_WAYS, type Way } from './ways';

/** An open end, with what could still join it. */
export interface End {
  readonly link: Link;
  readonly pip: Pip;
  /** It is the inner half of a plain lead. */
  readonly behind: boolean;
  readonly plainsLeft: number;
  readonly doubleLeft: boolean;
  /** The ways for a plain tile to join it, whether taken or not. */
  readonly ways: readonly Way[];
}

/** What the layout needs to know of a chain, worked out once for all the ways of laying it. */
export interface Tree {
  readonly doubles: Rules['doubles'];
  /** By index, the tiles that join each tile. */
  readonly children: readonly (readonly Link[])[];
  readonly ends: readonly End[];
  /** The doubles with three arms or four. */
  readonly hubs: readonly Link[];
}

const PLAIN_TILES_A_NUMBER = 6;

export function treeOf(links: readonly Link[], doubles: Rules['doubles']): Tree {
  const children = links.map((link) => links.filter((other) => other.parent === link.index));
  const chain = links.map((link) => link.move);
  const ends = openEnds(chain, doubles).map(({ tile, pip }): End => {
    const link = linkOf(links, tile);
    const laid = links.filter((other) => hasPip(other.move.tile, pip));
    return {
      link,
      pip,
      behind: pip !== link.outer,
      plainsLeft: PLAIN_TILES_A_NUMBER - laid.filter((other) => !other.double).length,
      doubleLeft: !laid.some((other) => other.double),
      ways: link.double ? sidesOf(link, at(children, link.index).length, doubles) : PLAIN_WAYS,
    };
  });
  const hubs = links.filter((link) => at(children, link.index).length >= (link.parent < 0 ? 3 : 2));
  return { doubles, children, ends, hubs };
}

export const isLive = (end: End): boolean => end.plainsLeft > 0 || end.doubleLeft;

/** The end's tile, heading out through the end. */
export function tipOf(end: End, pieces: readonly Piece[]): Spot {
  const piece = at(pieces, end.link.index);
  return end.behind ? reversed(piece) : piece;
}

/** The piece on this side of a double. */
export function pieceOn(double: Link, side: Way, pieces: readonly Piece[], tree: Tree): Piece | null {
  for (const child of at(tree.children, double.index)) {
    const piece = pieces[child.index];
    if (piece?.way === side) return piece;
  }
  return null;
}

export const freeWays = (end: End, pieces: readonly Piece[], tree: Tree): readonly Way[] =>
  end.link.double ? end.ways.filter((side) => !pieceOn(end.link, side, pieces, tree)) : end.ways;

/** Rule 5. One bit for each joint between the end and a tile that shuts it in; null for an end that is not shut. */
export function shutBy(end: End, pieces: readonly Piece[]): number | null {
  if (!isLive(end)) return null;
  const parent = at(pieces, end.link.index);
  const tip = tipOf(end, pieces);
  let joints = 0;
  if (end.plainsLeft > 0) {
    for (const way of end.ways) {
      const other = obstacle(spotAt(tip, way, false), parent, pieces);
      if (!other) return null;
      joints |= other.link.path ^ end.link.path;
    }
  }
  if (end.doubleLeft) {
    const other = obstacle(spotAt(tip, AHEAD, true), parent, pieces);
    if (!other) return null;
    joints |= other.link.path ^ end.link.path;
  }
  return joints;
}
