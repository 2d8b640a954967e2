import { useMemo } from 'react';
import { at, HUMAN, sortTiles, weight, type Round, type Tile } from '../../engine';
import { keepArrangement, useArrangement } from '../../store/hands';
import { useMessages } from '../parts/messages';
import { useSpeak } from '../parts/services';

export interface HandOrder {
  readonly tiles: readonly Tile[];
  /** By the higher number; if they stand so already, by weight. */
  sort(): void;
  move(tile: Tile, index: number): void;
}

const NO_TILES: readonly Tile[] = [];

/** The player's hand as they have arranged it, after a reload too. New tiles go to the end. */
export function useHandOrder({ hands, deal }: Round, isDealing = false): HandOrder {
  const t = useMessages();
  const speak = useSpeak();
  const hand = isDealing ? NO_TILES : at(hands, HUMAN);
  const dealt = at(deal.hands, HUMAN).join();
  const order = useArrangement(dealt);
  const tiles = useMemo(() => {
    const placeOf = (tile: Tile): number => (order.includes(tile) ? order.indexOf(tile) : order.length);
    return hand.toSorted((a, b) => placeOf(a) - placeOf(b));
  }, [hand, order]);
  function arrange(arranged: readonly Tile[]): void {
    keepArrangement(dealt, arranged);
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
