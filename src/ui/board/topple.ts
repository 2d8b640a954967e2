import type { CSSProperties } from 'react';
import { at, type Chain, type Tile } from '../../engine';
import { centreOf, type Layout } from '../../layout';
import { CUES } from '../../scene/beats';

/** For each tile, which way it falls and when, so that they fall one upon another from the lead outwards. */
export function fallsOf(chain: Chain, { tiles }: Layout): CSSProperties[] {
  const depths = new Map<Tile, number>();
  const falls = chain.map((move, index) => {
    const pusher = move.kind === 'join' ? tiles.find(({ tile }) => tile === move.target) : undefined;
    const depth = pusher ? (depths.get(pusher.tile) ?? 0) + 1 : 0;
    depths.set(move.tile, depth);
    const here = centreOf(at(tiles, index));
    const [x, y] = pusher ? [here.x - centreOf(pusher).x, here.y - centreOf(pusher).y] : [1, 0];
    const [across, down] = Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)];
    return { depth, across, down };
  });
  const step = (CUES.toppled - CUES.topple) / (Math.max(...depths.values()) + 2);
  return falls.map(({ depth, across, down }) => ({
    '--across': across,
    '--down': down,
    '--pushed': `${CUES.topple + depth * step}s`,
  }));
}
