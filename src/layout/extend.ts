import { at, formatMove, moveKey, joinsOf, openEnds, type Chain, type Placement } from '../engine';
import { suffixOf } from './attachments';
import { boundsOf, isSameRect } from './geometry';
import { optionsFor } from './options';
import { jointsShutting, laidTile } from './pieces';
import { rearrange } from './rearrange';
import type { ChainRules } from './tree';
import type { LaidTile, Layout, Shape } from './types';

export function emptyLayout({ doubles, set }: ChainRules, shape: Shape): Layout {
  return {
    tiles: [],
    bounds: boundsOf([]),
    rearranged: false,
    rules: { doubles, set },
    shape,
    pieces: [],
    shutEnds: [],
  };
}

function checkFits({ pieces, rules }: Layout, move: Placement): void {
  const chain = pieces.map((piece) => piece.node.move);
  if (chain.some((laid) => laid.tile === move.tile)) throw new Error(`${move.tile} is already on the table.`);
  const fits =
    move.kind === 'lead'
      ? chain.length === 0
      : joinsOf(move.tile, openEnds(chain, rules.doubles)).some((join) => moveKey(join) === moveKey(move));
  if (!fits) throw new Error(`${formatMove(move)} joins no open end.`);
}

export const liesAlike = (a: LaidTile, b: LaidTile): boolean => isSameRect(a, b) && a.first === b.first;

/** The table after one more tile. Earlier tiles stay where they are unless it has no room. */
export function extend(layout: Layout, placement: Placement): Layout {
  checkFits(layout, placement);
  const before = layout.pieces;
  const { constraints, all, withRoom } = optionsFor(layout, placement);
  const piece = withRoom.find(({ attachment }) => suffixOf(attachment) === placement.suffix) ?? withRoom[0];
  if (piece) {
    const tiles = [...layout.tiles, laidTile(piece)];
    return { ...layout, tiles, bounds: boundsOf(tiles), rearranged: false, pieces: [...before, piece] };
  }

  const starts = all.map((option) => [...before, option]);
  const pieces = rearrange(starts, before, constraints);
  const tiles = pieces.map(laidTile);
  const rearranged = layout.tiles.some((tile, index) => !liesAlike(tile, at(tiles, index)));
  const shutEnds = constraints.tree.ends.filter((end) => jointsShutting(end, pieces) !== null);
  return { ...layout, tiles, bounds: boundsOf(tiles), rearranged, pieces, shutEnds };
}

export const layOut = (chain: Chain, rules: ChainRules, shape: Shape): Layout =>
  chain.reduce(extend, emptyLayout(rules, shape));
