import { useMemo, useState } from 'react';
import { sortTiles, weight, type Tile } from '../../engine';

export interface HandOrder {
  readonly tiles: readonly Tile[];
  /** By the higher number; if they stand so already, by weight. */
  sort(): void;
  move(tile: Tile, index: number): void;
}

/** The hand as the player has arranged it. New tiles go to the end. */
export function useHandOrder(hand: readonly Tile[]): HandOrder {
  const [order, setOrder] = useState<readonly Tile[]>([]);
  const tiles = useMemo(
    () => [...order.filter((tile) => hand.includes(tile)), ...hand.filter((tile) => !order.includes(tile))],
    [hand, order],
  );
  return {
    tiles,
    sort() {
      const byNumber = sortTiles(tiles);
      setOrder(byNumber.join() === tiles.join() ? byNumber.toSorted((a, b) => weight(b) - weight(a)) : byNumber);
    },
    move: (tile, index) => setOrder(tiles.filter((other) => other !== tile).toSpliced(Math.max(0, index), 0, tile)),
  };
}
