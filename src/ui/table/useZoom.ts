import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import type { Point } from '../../layout';
import { useCommands } from '../parts/keys';
import { originAt } from '../parts/motion';

interface Zoom extends Point {
  readonly scale: number;
}

const WHOLE: Zoom = { scale: 1, x: 0, y: 0 };
const MAX_SCALE = 4;
const KEY_STEP = 1.5;
const WHEEL_RATE = 0.002;
const WHEEL_LINE_PX = 30;
const TAP_SLOP_PX = 10;

const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** Scales by `factor` while the table's point under `from` moves to `to`. The table always fills its box. */
function moved(zoom: Zoom, box: DOMRect, factor: number, from: Point, to: Point): Zoom {
  const scale = clamp(zoom.scale * factor, 1, MAX_SCALE);
  const along = (axis: 'x' | 'y', size: number): number =>
    clamp(to[axis] - box[axis] - ((from[axis] - box[axis] - zoom[axis]) * scale) / zoom.scale, size * (1 - scale), 0);
  return { scale, x: along('x', box.width), y: along('y', box.height) };
}

const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Looking closer by wheel, pinch or keys. It lasts while `subject` is the same, so that no move happens out of sight. */
export function useZoom(ref: RefObject<HTMLElement | null>, subject: string): Zoom & { reset(): void } {
  const [state, setState] = useState({ subject, zoom: WHOLE });
  if (state.subject !== subject) setState({ subject, zoom: WHOLE });

  /** False when there is nothing to change. */
  function zoomBy(factor: number, from: Point, to = from): boolean {
    const box = ref.current?.getBoundingClientRect();
    if (!box || (factor <= 1 && state.zoom.scale === 1)) return false;
    setState(({ zoom }) => ({ subject, zoom: moved(zoom, box, factor, from, to) }));
    return true;
  }
  const change = useEffectEvent(zoomBy);

  const reset = (): void => setState({ subject, zoom: WHOLE });
  const zoomMiddle = (factor: number): boolean => zoomBy(factor, originAt(ref.current) ?? WHOLE);
  useCommands({ closer: () => zoomMiddle(KEY_STEP), further: () => zoomMiddle(1 / KEY_STEP), whole: reset });

  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    const fingers = new Map<number, Point>();
    const stop = new AbortController();
    const options = { signal: stop.signal };
    let travelled = 0;

    function onWheel(event: WheelEvent): void {
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
      if (change(Math.exp(-pixels * WHEEL_RATE), { x: event.clientX, y: event.clientY })) event.preventDefault();
    }

    function onDown({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
      if (fingers.size === 0) travelled = 0;
      fingers.set(pointerId, { x, y });
    }

    function onMove({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
      const [from, to] = [fingers.get(pointerId), { x, y }];
      if (!from) return;
      const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
      fingers.set(pointerId, to);
      const factor = other ? distance(to, other) / Math.max(1, distance(from, other)) : 1;
      if (change(factor, between(from, other ?? from), between(to, other ?? to))) travelled += distance(from, to);
    }

    /** The end of a pan is no tap. */
    function onClick(event: MouseEvent): void {
      if (travelled > TAP_SLOP_PX && event.detail > 0) event.stopPropagation();
    }

    const onUp = ({ pointerId }: PointerEvent): void => void fingers.delete(pointerId);

    element.addEventListener('wheel', onWheel, { ...options, passive: false });
    element.addEventListener('pointerdown', onDown, options);
    element.addEventListener('click', onClick, { ...options, capture: true });
    window.addEventListener('pointermove', onMove, options);
    window.addEventListener('pointerup', onUp, options);
    window.addEventListener('pointercancel', onUp, options);
    return () => stop.abort();
  }, [ref]);

  return { ...state.zoom, reset };
}
