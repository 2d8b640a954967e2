import { useRef, type RefObject } from 'react';
import type { Tile } from '../../engine';
import type { Point } from '../../layout';
import { useApp } from '../services/app';
import { useGesture } from '../services/useGesture';
import { nearestOf, nearestPlace } from './nearest';
import type { HandOrder } from './useHandOrder';
import type { Picking } from './usePicking';

/** A drag that never got further than this was a shaky tap. */
const SHAKE_PX = 20;

const HAND_REACH_PX = 6;

/** A tile dropped on a place is played, and one dropped in the hand moves there. */
export function useHandDrag(hand: RefObject<HTMLElement | null>, picking: Picking, order: HandOrder): void {
  const { motion, anchors } = useApp();
  const held = useRef<{ tile: Tile; carrier: HTMLElement }>(null);
  const buttons = (): Element[] => [...(hand.current?.children ?? [])];
  const cellAt = (point: Point): number => nearestOf(buttons(), point, HAND_REACH_PX);

  useGesture(hand, {
    onPress({ target }) {
      const tile = order.tiles[buttons().findIndex((button) => button.contains(target))];
      const carrier = tile && anchors.get(`slider ${tile}`)?.parentElement;
      held.current = tile && carrier ? { tile, carrier } : null;
    },
    onDrag({ start, point }) {
      if (!held.current) return;
      picking.drag(held.current.tile, cellAt(point) < 0 ? nearestPlace(anchors, picking.places, point) : -1);
      held.current.carrier.style.translate = `${point.x - start.x}px ${point.y - start.y}px`;
    },
    onRelease({ start, point, furthest, isDrag }, isCancelled) {
      if (!held.current || !isDrag) return;
      const { tile, carrier } = held.current;
      const isDrop = !isCancelled && furthest >= SHAKE_PX;
      const cell = isDrop ? cellAt(point) : -1;
      picking.drop(isDrop && cell < 0 ? nearestPlace(anchors, picking.places, point) : null);
      if (cell >= 0) order.move(tile, cell);
      if (!isDrop && !isCancelled) picking.tap(tile);
      carrier.style.translate = '';
      motion.settle(carrier, { x: point.x - start.x, y: point.y - start.y });
    },
  });
}
