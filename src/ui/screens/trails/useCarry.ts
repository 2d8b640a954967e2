import { useState, type RefObject } from 'react';
import { at, type Tile } from '../../../engine';
import { centreOf, type Point } from '../../../layout/geometry';
import { rectOfSquare } from '../../../puzzles/trails/grid';
import type { Step } from '../../../puzzles/trails/position';
import type { Square, Trail } from '../../../puzzles/trails/types';
import { useGesture, type Press } from '../../services/useGesture';
import type { Play } from './usePlay';

/** How near a place draws a carried tile to itself, in the layout's units: a little under a square. */
const PULL = 1.8;

/** A tile that is being dragged from the rack. */
export interface Carried {
  readonly tile: Tile;
  readonly point: Point;
  /** The place where it would land. */
  readonly over: Step | undefined;
}

/** A point of the screen in the layout's units. Null if it is off the felt. */
export function unitsAt(felt: HTMLElement | null, [columns, rows]: Trail['size'], { x, y }: Point): Point | null {
  const box = felt?.getBoundingClientRect();
  if (!box || x < box.x || y < box.y || x >= box.right || y >= box.bottom) return null;
  return { x: (2 * columns * (x - box.x)) / box.width, y: (2 * rows * (y - box.y)) / box.height };
}

export const squareAt = ({ x, y }: Point): Square => [Math.floor(x / 2), Math.floor(y / 2)];

/** Some players aim the tile's middle, and some its far end. */
function distanceTo({ rect, to }: Step, { x, y }: Point): number {
  const aims = [centreOf(rect), centreOf(rectOfSquare(to))];
  return Math.min(...aims.map((aim) => Math.hypot(aim.x - x, aim.y - y)));
}

export function useCarry(
  rack: RefObject<HTMLElement | null>,
  felt: RefObject<HTMLElement | null>,
  { size }: Trail,
  play: Play,
): Carried | null {
  const [carried, setCarried] = useState<Carried | null>(null);

  function carriedBy({ target, point }: Press): Carried | null {
    const tile = play.position.rack.find((each) => target.closest('button')?.value === each);
    if (!tile) return null;
    const units = unitsAt(felt.current, size, point);
    const near = play.position.ways.filter((way) => units && way.tile === tile && distanceTo(way, units) < PULL);
    if (!units || near.length === 0) return { tile, point, over: undefined };
    return {
      tile,
      point,
      over: at(
        near.toSorted((a, b) => distanceTo(a, units) - distanceTo(b, units)),
        0,
      ),
    };
  }

  useGesture(rack, {
    onDrag(press) {
      const now = carriedBy(press);
      if (now && !carried) play.pick(now.tile);
      setCarried(now);
    },
    onRelease(press, isCancelled) {
      const dropped = press.isDrag && !isCancelled ? carriedBy(press) : null;
      const units = unitsAt(felt.current, size, press.point);
      if (dropped && units) play.put(dropped.over?.to ?? squareAt(units), dropped.tile);
      setCarried(null);
    },
  });
  return carried;
}
