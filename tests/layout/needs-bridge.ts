import { high, isDouble, type Chain, type Pip, type Tile } from '../../src/engine';
import type { LaidTile, Rect } from '../../src/layout';
import { joinings } from './checker';

interface Join {
  readonly tile: Tile;
  readonly target: Tile;
  readonly pip: Pip;
}

/** The joins that can be reached from a double without passing from one plain tile to another. */
function clusterOf(double: Tile, chain: Chain): Join[] {
  const joins = chain
    .flatMap((move) => (move.kind === 'join' ? [move, { ...move, tile: move.target, target: move.tile }] : []))
    .filter(({ tile, target }) => isDouble(tile) || isDouble(target));
  const reached = [double];
  const cluster: Join[] = [];
  for (const target of reached) {
    for (const join of joins.filter((other) => other.target === target && !reached.includes(other.tile))) {
      reached.push(join.tile);
      cluster.push(join);
    }
  }
  return cluster;
}

function touches(a: Rect, b: Rect): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across >= 0 && down >= 0 && across + down > 0;
}

function canLay([join, ...rest]: readonly Join[], laid: readonly LaidTile[]): boolean {
  if (!join) return true;
  const target = laid.find(({ tile }) => tile === join.target)!;
  return [...joinings(join.tile, target, join.pip)].some(
    (next) => laid.every((other) => other === target || !touches(next, other)) && canLay(rest, [...laid, next]),
  );
}

/** True proves, by trying every way, that some cluster of doubles in this chain cannot be laid by rules 1 to 4. */
export function needsBridge(chain: Chain): boolean {
  return chain.some(({ tile }) => {
    const double = { tile, x: 0, y: 0, width: 4, height: 2, first: high(tile), second: high(tile) };
    return isDouble(tile) && !canLay(clusterOf(tile, chain), [double]);
  });
}
