import { tileOf, type Chain, type Pip, type Placement, type Tile } from '../../src/engine';
import { emptyLayout, extend, type ChainRules, type Layout, type Shape } from '../../src/layout';

export const SHAPES: readonly Shape[] = ['upright', 'wide'];

export const BRANCH: ChainRules = { doubles: 'branch', set: 6 };
export const SPINNER: ChainRules = { doubles: 'spinner', set: 6 };
export const LINE: ChainRules = { doubles: 'line', set: 6 };

const pips = (text: string) => text.split('-').map(Number) as [Pip, Pip];

/** A move as in a record. Without `@` it joins `previous`, or leads if there is none. */
export function placement(text: string, previous?: Tile): Placement {
  const [body, suffix] = text.split('/');
  const [halves, named] = body!.split('@');
  const [pip, other] = pips(halves!);
  const tile = tileOf(pip, other);
  const target = named ? tileOf(...pips(named)) : previous;
  const move: Placement = target ? { kind: 'join', tile, pip, target } : { kind: 'lead', tile };
  return suffix ? { ...move, suffix } : move;
}

export function chainOf(text: string): Chain {
  const chain: Placement[] = [];
  for (const word of text.trim().split(/\s+/)) chain.push(placement(word, chain.at(-1)?.tile));
  return chain;
}

/** The table after each move. */
export function layoutsOf(chain: Chain, rules: ChainRules, shape: Shape): Layout[] {
  let layout = emptyLayout(rules, shape);
  return chain.map((move) => (layout = extend(layout, move)));
}

export const DOUBLES_EARLY = chainOf(`
  6-6 6-5 5-5 5-4 4-4 4-3 3-3 3-2 2-2 2-1 1-1 1-0 0-0
  0-2 2-4 4-6 6-1 1-3 3-5 5-0 0-3 3-6 6-2 2-5 5-1 1-4 4-0 0-6`);

export const ONE_ARM = chainOf(`
  0-0 0-1 1-2 2-2 2-3 3-4 4-4 4-5 5-6 6-6 6-0 0-2 2-4 4-6
  6-1 1-1 1-3 3-3 3-5 5-5 5-0 0-3 3-6 6-2 2-5 5-1 1-4 4-0`);

/** All that follows the lead hangs on one of its sides, and forks at every double. */
export const ONE_BRANCH = chainOf(`
  6-6 6-0 0-1 1-1 1-2 2-3 3-3 1-4@1-1 4-5 5-5 1-6@1-1 6-2 2-2
  3-0@3-3 0-0 3-4@3-3 4-4 5-0@5-5 5-2@5-5 2-0@2-2 2-4@2-2 3-5@3-3 5-1 4-6@4-4 6-3 3-1 0-4@0-0 5-6@5-5`);

/** Three doubles, each one tile from a fourth: two of them must be neighbours, and their short ends cross. */
export const CANNOT_BE_LAID = chainOf(`
  5-2 2-2 2-0 0-0 2-1@2-2 1-1 2-3@2-2 3-3
  0-4@0-0 1-4@1-1 3-4@3-3 0-5@0-0 1-5@1-1 3-5@3-3 0-6@0-0 1-6@1-1 3-6@3-3 4-4@0-4 6-6@1-6 5-4@3-5`);
