import { useMemo } from 'react';
import { useStore } from 'zustand';
import { at, HUMAN, sortTiles, weight, type Round, type Tile } from '../../engine';
import { HANDS } from '../../storage/hands';
import { useApp, useMessages, useSpeak } from '../services/app';

export interface HandOrder {
  readonly tiles: readonly Tile[];
  /** By the higher number; if they stand so already, by weight. */
  sort(): void;
  move(tile: Tile, index: number): void;
}

/** More matches than anyone has under way at once. */
const HANDS_KEPT = 20;

const NO_TILES: readonly Tile[] = [];

/** The player's hand as they have arranged it, after a reload too. New tiles go to the end. */
export function useHandOrder({ hands, deal }: Round): HandOrder {
  const t = useMessages();
  const { store: stored, change } = useApp().preferences.stateOf(HANDS);
  const speak = useSpeak();
  const hand = at(hands, HUMAN);
  const dealt = at(deal.hands, HUMAN).join();
  const order = useStore(stored, ({ arranged }) => arranged.find((each) => each.dealt === dealt)?.order ?? NO_TILES);
  const tiles = useMemo(() => {
    const placeOf = (tile: Tile): number => (order.includes(tile) ? order.indexOf(tile) : order.length);
    return hand.toSorted((a, b) => placeOf(a) - placeOf(b));
  }, [hand, order]);
  function arrange(arranged: readonly Tile[]): void {
    change((hands) => {
      const others = hands.arranged.filter((each) => each.dealt !== dealt);
      return { arranged: [{ dealt, order: arranged }, ...others].slice(0, HANDS_KEPT) };
    });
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
