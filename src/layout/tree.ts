/** The chain as a tree: everything about it that stays true however it is laid. */
import {
  at,
  high,
  isDouble,
  low,
  openEnds,
  otherPip,
  setOf,
  type Pip,
  type Placement,
  type Rules,
  type Tile,
} from '../engine';
import {
  AHEAD,
  BACK,
  DOUBLE_ATTACHMENTS,
  LEFT,
  PLAIN_ATTACHMENTS,
  RIGHT,
  SIDES,
  suffixOf,
  type Attachment,
} from './attachments';
import { hasJoint, NO_JOINTS, symmetricDifference, withJoint, type JointSet } from './joint-set';
import { unplayedWith, type Joinable } from './room';

/** The rules of the game that bear on how its chain lies. */
export type ChainRules = Pick<Rules, 'doubles' | 'set'>;

/** One tile of the tree. */
export interface TreeNode {
  readonly move: Placement;
  /** Its place in the chain. */
  readonly index: number;
  /** The index of the tile that it joins; -1 for the lead. */
  readonly parent: number;
  /** The joints from the lead to this tile, both included. */
  readonly path: JointSet;
  readonly double: boolean;
  /** The number on the half that joins its parent. */
  readonly inner: Pip;
  readonly outer: Pip;
  /** It joins the inner half of a plain lead, the one tile that is open at both halves. */
  readonly behindLead: boolean;
  /** All that the rules of laying allow it, whether another tile lies there or not. */
  readonly attachments: readonly Attachment[];
  /** The side of a double that the player chose for it. */
  readonly chosenSide: Attachment | null;
}

/** An open end of the chain. */
export interface End extends Joinable {
  readonly node: TreeNode;
  readonly pip: Pip;
  /** It is the inner half of a plain lead. */
  readonly behindLead: boolean;
}

/** Worked out once a move, for all the ways of laying the chain that are tried. */
export interface Tree {
  readonly rules: ChainRules;
  /** By index, the tiles that join each tile. */
  readonly children: readonly (readonly TreeNode[])[];
  readonly ends: readonly End[];
  /** The doubles with three arms or four. */
  readonly forks: readonly TreeNode[];
}

/** The joints that one passes on the way from one tile to another. Only they decide how the two lie to each other. */
export const jointsBetween = (a: TreeNode, b: TreeNode): JointSet => symmetricDifference(a.path, b.path);

/** The tile is the one at index `root`, or hangs on it. */
export const isInBranch = (node: TreeNode, root: number): boolean => hasJoint(node.path, root);

const LEAD_LONG_SIDES = [AHEAD, BACK];
const FAR_LONG_SIDE = [AHEAD];
const SHORT_ENDS = [RIGHT, LEFT];
const FAR_SIDES = [AHEAD, RIGHT, LEFT];

/** The sides on which the next tile may join this double. Unless doubles branch, the long sides fill first. */
function sidesOf(double: TreeNode, children: number, { doubles }: ChainRules): readonly Attachment[] {
  const isLead = double.parent < 0;
  if (doubles === 'branch') return isLead ? SIDES : FAR_SIDES;
  const longSides = isLead ? LEAD_LONG_SIDES : FAR_LONG_SIDE;
  return children < longSides.length ? longSides : SHORT_ENDS;
}

function nodeOf(nodes: readonly TreeNode[], tile: Tile): TreeNode {
  const node = nodes.find((other) => other.move.tile === tile);
  if (!node) throw new Error(`${tile} is not on the table.`);
  return node;
}

/** The node that a move adds to these. */
export function newNode(nodes: readonly TreeNode[], move: Placement, rules: ChainRules): TreeNode {
  const index = nodes.length;
  const target = move.kind === 'join' ? nodeOf(nodes, move.target) : null;
  const inner = move.kind === 'join' ? move.pip : high(move.tile);
  const double = isDouble(move.tile);
  const siblings = nodes.filter((node) => node.parent === target?.index);
  let attachments = SIDES;
  if (target?.double) attachments = sidesOf(target, siblings.length, rules);
  else if (target) attachments = double ? DOUBLE_ATTACHMENTS : PLAIN_ATTACHMENTS;
  const isChosen = (side: Attachment): boolean =>
    suffixOf(side) === move.suffix && !siblings.some((sibling) => sibling.chosenSide === side);
  return {
    move,
    index,
    parent: target?.index ?? -1,
    path: withJoint(target?.path ?? NO_JOINTS, index),
    double,
    inner,
    outer: target ? otherPip(move.tile, inner) : low(move.tile),
    behindLead: target !== null && target.outer !== inner,
    attachments,
    chosenSide: (target?.double && attachments.find(isChosen)) || null,
  };
}

export function treeOf(nodes: readonly TreeNode[], rules: ChainRules): Tree {
  const children = nodes.map((): TreeNode[] => []);
  for (const node of nodes) if (node.parent >= 0) at(children, node.parent).push(node);
  const chain = nodes.map((node) => node.move);
  const laid = chain.map((move) => move.tile);
  const ends = openEnds(chain, rules.doubles).map(({ tile, pip }): End => {
    const node = nodeOf(nodes, tile);
    return {
      node,
      pip,
      behindLead: pip !== node.outer,
      unplayed: unplayedWith(pip, laid, setOf(rules)),
      attachments: node.double ? sidesOf(node, at(children, node.index).length, rules) : PLAIN_ATTACHMENTS,
    };
  });
  const forks = nodes.filter((node) => at(children, node.index).length >= (node.parent < 0 ? 3 : 2));
  return { rules, children, ends, forks };
}
