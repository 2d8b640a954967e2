import { useRef, type ComponentProps, type PointerEvent } from 'react';
import type { Tile } from '../../engine';
import type { Point } from '../../layout';
import { settle } from '../parts/motion';
import { nearestOf, nearestPlace } from './nearest';
import type { HandOrder } from './useHandOrder';
import type { Picking } from './usePicking';

const DRAG_FROM_PX = 10;

/** A drag that never got further than this was a shaky tap. */
const SHAKE_PX = 20;

const HAND_REACH_PX = 6;

interface Drag {
  readonly pointer: number;
  readonly start: Point;
  furthest: number;
}

const pointOf = ({ clientX: x, clientY: y }: PointerEvent): Point => ({ x, y });

const carrierOf = (button: HTMLElement): HTMLElement => button.firstElementChild as HTMLElement;

const cellAt = (button: HTMLElement, point: Point): number =>
  nearestOf(button.parentElement?.children ?? [], point, HAND_REACH_PX);

/** The handlers of a tile's button. A tile dropped on a place is played, and one dropped in the hand moves there. */
export function useHandDrag(picking: Picking, order: HandOrder): (tile: Tile) => ComponentProps<'button'> {
  const drag = useRef<Drag>(null);
  const endedInDrag = useRef(false);

  function move(tile: Tile, event: PointerEvent<HTMLElement>): void {
    const { current } = drag;
    if (current?.pointer !== event.pointerId) return;
    const point = pointOf(event);
    const [x, y] = [point.x - current.start.x, point.y - current.start.y];
    current.furthest = Math.max(current.furthest, Math.hypot(x, y));
    if (current.furthest < DRAG_FROM_PX) return;
    picking.drag(tile, cellAt(event.currentTarget, point) < 0 ? nearestPlace(point) : -1);
    carrierOf(event.currentTarget).style.translate = `${x}px ${y}px`;
  }

  function release(tile: Tile, event: PointerEvent<HTMLElement>): void {
    const { current } = drag;
    if (current?.pointer !== event.pointerId) return;
    drag.current = null;
    if (current.furthest < DRAG_FROM_PX) return;
    endedInDrag.current = true;

    const point = pointOf(event);
    const isDrop = event.type === 'pointerup' && current.furthest >= SHAKE_PX;
    const cell = isDrop ? cellAt(event.currentTarget, point) : -1;
    picking.drop(isDrop && cell < 0 ? nearestPlace(point) : null);
    if (cell >= 0) order.move(tile, cell);
    if (!isDrop && event.type === 'pointerup') picking.tap(tile);

    const carrier = carrierOf(event.currentTarget);
    const [x = 0, y = 0] = carrier.style.translate.split(' ').map((length) => parseFloat(length) || 0);
    carrier.style.translate = '';
    settle(carrier, { x, y });
  }

  return (tile) => ({
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      endedInDrag.current = false;
      drag.current = { pointer: event.pointerId, start: pointOf(event), furthest: 0 };
      // A finger is captured by the browser already.
      if (event.pointerType !== 'touch') event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event) => move(tile, event),
    onPointerUp: (event) => release(tile, event),
    onPointerCancel: (event) => release(tile, event),
    onClick(event) {
      if (!endedInDrag.current || event.detail === 0) picking.tap(tile, event);
    },
  });
}
