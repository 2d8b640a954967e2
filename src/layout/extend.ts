import { at, formatMove, moveKey, joinsOf, openEnds, type Chain, type Placement, type Rules } from '../engine';
import { boundsOf } from './camera';
import { optionsFor } from './options';
import { laidTile } from './pieces';
import { relay } from './relay';
import { shutBy } from './tree';
import type { LaidTile, Layout, Shape } from './types';

export function emptyLayout(doubles: Rules['doubles'], shape: Shape): Layout {
  return { tiles: [], bounds: boundsOf([]), relaid: false, doubles, shape, pieces: [], shut: [] };
}

function checkFits({ pieces, doubles }: Layout, move: Placement): void {
  const chain = pieces.map((piece) => piece.link.move);
  if (chain.some((laid) => laid.tile === move.tile)) throw new Error(`${move.tile} is already on the table.`);
  const fits =
    move.kind === 'lead'
      ? chain.length === 0
      : joinsOf(move.tile, openEnds(chain, doubles)).some((join) => moveKey(join) === moveKey(move));
  if (!fits) throw new Error(`${formatMove(move)} joins no open end.`);
}

const liesAlike = (a: LaidTile, b: LaidTile): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.first === b.first;

/** The table after one more tile. Earlier tiles stay where they are unless it has no room. */
export function extend(layout: Layout, placement: Placement): Layout {
  checkFits(layout, placement);
  const before = layout.pieces;
  const { demands, all, sound } = optionsFor(layout, placement);
  const piece = sound.find(({ way }) => way.name === placement.suffix) ?? sound[0];
  if (piece) {
    const tiles = [...layout.tiles, laidTile(piece)];
    return { ...layout, tiles, bounds: boundsOf(tiles), relaid: false, pieces: [...before, piece] };
  }

  const starts = all.map((option) => [...before, option]);
  const pieces = relay(starts, before, demands);
  const tiles = pieces.map(laidTile);
  const relaid = layout.tiles.some((tile, index) => !liesAlike(tile, at(tiles, index)));
  const shut = demands.tree.ends.filter((end) => shutBy(end, pieces) !== null);
  return { ...layout, tiles, bounds: boundsOf(tiles), relaid, pieces, shut };
}

export const layOut = (chain: Chain, doubles: Rules['doubles'], shape: Shape): Layout =>
  chain.reduce(extend, emptyLayout(doubles, shape));
