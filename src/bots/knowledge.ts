import { DOUBLE_SIX, type Seat, type SeatView, type Tile } from '../engine';
import type { ReadonlyTileSet } from '../engine/tile-set';
import { deduce, type Deductions } from './deductions';

/** Bit `i` stands for the tile with index `i`. It has room for the tiles of the double-six set alone. */
type TileMask = number;

/** A seat's deductions as plain data, in the shape that other programs rely on. Our own code uses `deduce`. */
export interface Knowledge extends Omit<Deductions, 'round' | 'possible' | 'holdings' | 'slots'> {
  /** By seat, the tiles that it may hold now, of any set. */
  readonly mayHold: readonly (readonly Tile[])[];
  readonly possible: readonly TileMask[];
  readonly holdings: readonly (readonly TileMask[])[];
  readonly slots: readonly { readonly seat: Seat; readonly dealt: boolean; readonly allowed: TileMask }[];
}

const maskOf = (tiles: ReadonlyTileSet): TileMask =>
  DOUBLE_SIX.tiles.reduce((mask, _, index) => mask | (Number(tiles.has(index)) << index), 0);

export function knowledgeOf(view: SeatView): Knowledge {
  const { chain, handSizes, pileSize, points, unseen, lacks, possible, holdings, slots, topHolder } = deduce(view);
  return {
    chain,
    handSizes,
    pileSize,
    points,
    unseen,
    lacks,
    topHolder,
    mayHold: possible.map((tiles) => tiles.tiles()),
    possible: possible.map(maskOf),
    holdings: holdings.map((held) => held.map(maskOf)),
    slots: slots.map((slot) => ({ ...slot, allowed: maskOf(slot.allowed) })),
  };
}
