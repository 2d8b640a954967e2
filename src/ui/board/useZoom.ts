import { useState, type RefObject } from 'react';
import type { Point } from '../../layout';
import { useCommands } from '../services/keys';
import { originAt } from '../services/motion';
import { useGesture } from '../services/useGesture';

interface Zoom extends Point {
  readonly scale: number;
}

const WHOLE: Zoom = { scale: 1, x: 0, y: 0 };
const MAX_SCALE = 4;
const KEY_STEP = 1.5;

const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** Scales by `factor` while the table's point under `from` moves to `to`. The table always fills its box. */
function moved(zoom: Zoom, box: DOMRect, factor: number, from: Point, to: Point): Zoom {
  const scale = clamp(zoom.scale * factor, 1, MAX_SCALE);
  const along = (axis: 'x' | 'y', size: number): number =>
    clamp(to[axis] - box[axis] - ((from[axis] - box[axis] - zoom[axis]) * scale) / zoom.scale, size * (1 - scale), 0);
  return { scale, x: along('x', box.width), y: along('y', box.height) };
}

/** Looking closer by wheel, pinch or keys. It lasts while `subject` is the same, so that no move happens out of sight. */
export function useZoom(ref: RefObject<HTMLElement | null>, subject: string): Zoom & { reset(): void } {
  const [state, setState] = useState({ subject, zoom: WHOLE });
  if (state.subject !== subject && state.zoom !== WHOLE) setState({ subject, zoom: WHOLE });

  /** False when there is nothing to change. */
  function zoomBy(factor: number, from: Point, to = from): boolean {
    const box = ref.current?.getBoundingClientRect();
    if (!box || (factor <= 1 && state.zoom.scale === 1)) return false;
    setState(({ zoom }) => ({ subject, zoom: moved(zoom, box, factor, from, to) }));
    return true;
  }

  const reset = (): void => setState({ subject, zoom: WHOLE });
  const zoomMiddle = (factor: number): boolean => zoomBy(factor, originAt(ref.current) ?? WHOLE);
  useCommands({ closer: () => zoomMiddle(KEY_STEP), further: () => zoomMiddle(1 / KEY_STEP), whole: reset });

  useGesture(ref, { onZoom: zoomBy, onDrag: ({ point }, from) => zoomBy(1, from, point) });

  return { ...state.zoom, reset };
}
