import { high, isDouble, low, otherPip, type Pip, type Placement, type Rules, type Tile } from '../engine';
import { AHEAD, BACK, DOUBLE_WAYS, LEFT, PLAIN_WAYS, RIGHT, SIDES, type Way } from './ways';

/** A tile's place in the tree of the chain: all that stays true however the chain is laid. */
export interface Link {
  readonly move: Placement;
  readonly index: number;
  /** The index of the tile that it joins; -1 for the lead. */
  readonly parent: number;
  /** One bit, by index, for this tile and each tile between it and the lead. */
  readonly path: number;
  readonly double: boolean;
  readonly inner: Pip;
  readonly outer: Pip;
  /** It joins the inner half of a plain lead, the one tile that is open at both halves. */
  readonly behind: boolean;
  /** All that the rules of laying allow it, whether taken by another tile or not. */
  readonly ways: readonly Way[];
  /** The side of a double that the player chose. */
  readonly chosen: Way | null;
}

const LEAD_LONG_SIDES = [AHEAD, BACK];
const SHORT_ENDS = [RIGHT, LEFT];
const JOINED_SIDES = [AHEAD, RIGHT, LEFT];

/** The sides among which the next tile on this double lies. Unless doubles branch, long sides fill first. */
export function sidesOf(double: Link, joined: number, doubles: Rules['doubles']): readonly Way[] {
  const isLead = double.parent < 0;
  if (doubles === 'branch') return isLead ? SIDES : JOINED_SIDES;
  const longSides = isLead ? LEAD_LONG_SIDES : DOUBLE_WAYS;
  return joined < longSides.length ? longSides : SHORT_ENDS;
}

export function linkOf(links: readonly Link[], tile: Tile): Link {
  const link = links.find((other) => other.move.tile === tile);
  if (!link) throw new Error(`${tile} is not on the table.`);
  return link;
}

export function newLink(links: readonly Link[], move: Placement, doubles: Rules['doubles']): Link {
  const index = links.length;
  const target = move.kind === 'join' ? linkOf(links, move.target) : null;
  const inner = move.kind === 'join' ? move.pip : high(move.tile);
  const double = isDouble(move.tile);
  let ways = SIDES;
  if (target?.double) ways = sidesOf(target, links.filter((link) => link.parent === target.index).length, doubles);
  else if (target) ways = double ? DOUBLE_WAYS : PLAIN_WAYS;
  const isChosen = (way: Way): boolean =>
    way.name === move.suffix && !links.some((link) => link.parent === target?.index && link.chosen === way);
  return {
    move,
    index,
    parent: target?.index ?? -1,
    path: (target?.path ?? 0) | (1 << index),
    double,
    inner,
    outer: target ? otherPip(move.tile, inner) : low(move.tile),
    behind: target !== null && target.outer !== inner,
    ways,
    chosen: (target?.double && ways.find(isChosen)) || null,
  };
}
