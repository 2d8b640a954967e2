import { useMemo, useState } from 'react';
import { sortTiles, weight, type Tile } from '../../engine';
import { useMessages } from '../parts/messages';
import { useSpeak } from '../parts/services';

export interface HandOrder {
  readonly tiles: readonly Tile[];
  /** By the higher number; if they stand so already, by weight. */
  sort(): void;
  move(tile: Tile, index: number): void;
}

/** The hand as the player has arranged it. New tiles go to the end. */
export function useHandOrder(hand: readonly Tile[]): HandOrder {
  const t = useMessages();
  const speak = useSpeak();
  const [order, setOrder] = useState<readonly Tile[]>([]);
  const tiles = useMemo(
    () => [...order.filter((tile) => hand.includes(tile)), ...hand.filter((tile) => !order.includes(tile))],
    [hand, order],
  );
  function arrange(arranged: readonly Tile[]): void {
    setOrder(arranged);
    speak(t.game.hand.order(arranged));
  }
  return {
    tiles,
    sort() {
      const byNumber = sortTiles(tiles);
      arrange(byNumber.join() === tiles.join() ? byNumber.toSorted((a, b) => weight(b) - weight(a)) : byNumber);
    },
    move: (tile, index) => arrange(tiles.filter((other) => other !== tile).toSpliced(Math.max(0, index), 0, tile)),
  };
}
