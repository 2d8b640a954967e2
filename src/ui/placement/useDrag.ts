import { useRef, type PointerEvent } from 'react';
import { centreOf, turned, type Point, type Position, type Rect } from '../../puzzles/placement';

/** A press that strays fewer pixels is a tap. */
const TAP_PX = 8;

interface Press {
  readonly pointer: number;
  readonly from: Point;
  /** From the tile's corner to the pointer, in grid units. */
  readonly grip: Point;
  isTap: boolean;
}

export interface DragHandlers {
  onPointerDown(event: PointerEvent<HTMLElement>): void;
  onPointerMove(event: PointerEvent<HTMLElement>): void;
  onPointerUp(event: PointerEvent<HTMLElement>): void;
  onPointerCancel(): void;
}

/** For the board: drag the tile, tap it to turn it, or press elsewhere to bring it there. */
export function useDrag(
  bounds: Rect,
  tile: Position,
  onMove: (tile: Position) => void,
  onDrop: () => void,
): DragHandlers {
  const press = useRef<Press | null>(null);

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): Point {
    const box = currentTarget.getBoundingClientRect();
    const unit = box.width / bounds.width;
    return { x: bounds.x + (clientX - box.x) / unit, y: bounds.y + (clientY - box.y) / unit };
  }

  function follow(point: Point, grip: Point): void {
    const [x, y] = [Math.round(point.x - grip.x), Math.round(point.y - grip.y)];
    if (x !== tile.x || y !== tile.y) onMove({ ...tile, x, y });
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      const point = pointOf(event);
      const isOnTile = event.target instanceof Element && event.target.closest('.puzzle-movable') !== null;
      const held = isOnTile ? point : centreOf(tile);
      const grip = { x: held.x - tile.x, y: held.y - tile.y };
      press.current = { pointer: event.pointerId, from: { x: event.clientX, y: event.clientY }, grip, isTap: isOnTile };
      event.currentTarget.setPointerCapture(event.pointerId);
      follow(point, grip);
    },
    onPointerMove(event) {
      const held = press.current;
      if (held?.pointer !== event.pointerId) return;
      held.isTap &&= Math.hypot(event.clientX - held.from.x, event.clientY - held.from.y) < TAP_PX;
      if (!held.isTap) follow(pointOf(event), held.grip);
    },
    onPointerUp(event) {
      const held = press.current;
      if (held?.pointer !== event.pointerId) return;
      press.current = null;
      if (held.isTap) onMove(turned(tile));
      else onDrop();
    },
    onPointerCancel() {
      press.current = null;
    },
  };
}
