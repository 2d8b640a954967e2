import { useRef, type RefObject } from 'react';
import { centreOf, type Point, type Rect } from '../../../layout/geometry';
import { rotated, type TileRect } from '../../../puzzles/placement';
import { useGesture } from '../../services/useGesture';
import styles from './puzzle.module.css';

interface DragOptions {
  /** The part of the grid that the board shows. */
  readonly bounds: Rect;
  readonly tile: TileRect;
  readonly isOn: boolean;
  readonly onMove: (tile: TileRect) => void;
  readonly onDrop: () => void;
}

const isOnTile = (target: Element): boolean => target.closest(`.${styles.movable}`) !== null;

/** Drag the tile, tap it to turn it, or press elsewhere to bring it there. Returns the ref for the board. */
export function useDrag({ bounds, tile, isOn, onMove, onDrop }: DragOptions): RefObject<HTMLDivElement | null> {
  const board = useRef<HTMLDivElement>(null);
  /** From the tile's corner to the pointer, in grid units. */
  const grip = useRef<Point>({ x: 0, y: 0 });

  function toGrid({ x, y }: Point): Point {
    const box = board.current?.getBoundingClientRect() ?? bounds;
    const unit = box.width / bounds.width;
    return { x: bounds.x + (x - box.x) / unit, y: bounds.y + (y - box.y) / unit };
  }

  function follow(point: Point): void {
    const pointer = toGrid(point);
    const [x, y] = [Math.round(pointer.x - grip.current.x), Math.round(pointer.y - grip.current.y)];
    if (x !== tile.x || y !== tile.y) onMove({ ...tile, x, y });
  }

  useGesture(
    board,
    {
      onPress({ target, point }) {
        const held = isOnTile(target) ? toGrid(point) : centreOf(tile);
        grip.current = { x: held.x - tile.x, y: held.y - tile.y };
        follow(point);
      },
      onDrag: ({ point }) => follow(point),
      onRelease({ target, isDrag }, isCancelled) {
        if (isCancelled) return;
        if (isOnTile(target) && !isDrag) onMove(rotated(tile));
        else onDrop();
      },
    },
    isOn,
  );
  return board;
}
