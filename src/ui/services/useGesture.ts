import { useEffect, useEffectEvent, type RefObject } from 'react';
import type { Point } from '../../layout';

/** A press that strays less than this is a tap. */
const DRAG_FROM_PX = 10;
const WHEEL_RATE = 0.002;
const WHEEL_LINE_PX = 30;

/** One finger or the mouse, from going down until it lifts. Points are on the screen. */
export interface Press {
  /** What it went down on. */
  readonly target: Element;
  readonly start: Point;
  readonly point: Point;
  /** The furthest that it has been from its start, in pixels. */
  readonly furthest: number;
  readonly isDrag: boolean;
}

export interface GestureHandlers {
  onPress?(press: Press): void;
  /** `from` is the point before this step. Returning false says that nothing moved, so the press may still click. */
  onDrag?(press: Press, from: Point): unknown;
  /** `isCancelled` when the system took the pointer away. */
  onRelease?(press: Press, isCancelled: boolean): void;
  /** A pinch or the wheel scales by `factor` while `from` moves to `to`. Returning false leaves the wheel to the page. */
  onZoom?(factor: number, from: Point, to: Point): boolean;
}

const pointOf = ({ clientX: x, clientY: y }: MouseEvent): Point => ({ x, y });
const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function watchGestures(element: HTMLElement, handlers: () => GestureHandlers, signal: AbortSignal): void {
  const presses = new Map<number, Press>();
  let hasMoved = false;

  function onDown(event: PointerEvent): void {
    const { target, pointerId, isPrimary } = event;
    if (event.button !== 0 || !(target instanceof Element) || !(isPrimary || handlers().onZoom)) return;
    if (isPrimary) presses.clear();
    if (presses.size === 0) hasMoved = false;
    const press = { target, start: pointOf(event), point: pointOf(event), furthest: 0, isDrag: false };
    presses.set(pointerId, press);
    // So that a mouse which slips off a button still clicks it. The browser does this for a finger.
    if (event.pointerType !== 'touch') target.closest('button')?.setPointerCapture(pointerId);
    handlers().onPress?.(press);
  }

  function onMove(event: PointerEvent): void {
    const before = presses.get(event.pointerId);
    if (!before) return;
    const [from, point] = [before.point, pointOf(event)];
    const furthest = Math.max(before.furthest, distance(before.start, point));
    const press = { ...before, point, furthest, isDrag: furthest >= DRAG_FROM_PX };
    const other = [...presses.values()].find((each) => each !== before)?.point;
    presses.set(event.pointerId, press);
    if (other) {
      const factor = distance(point, other) / Math.max(1, distance(from, other));
      if (handlers().onZoom?.(factor, between(from, other), between(point, other))) hasMoved = true;
    } else if (press.isDrag && handlers().onDrag?.(press, from) !== false) {
      hasMoved = true;
    }
  }

  function onUp(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (press) handlers().onRelease?.(press, event.type === 'pointercancel');
  }

  function onWheel(event: WheelEvent): void {
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX);
    if (handlers().onZoom?.(Math.exp(-pixels * WHEEL_RATE), pointOf(event), pointOf(event))) event.preventDefault();
  }

  /** The end of a drag is no click. A key's click has no `detail`, and always counts. */
  function onClick(event: MouseEvent): void {
    if (hasMoved && event.detail > 0) event.stopPropagation();
  }

  if (handlers().onZoom) element.addEventListener('wheel', onWheel, { signal, passive: false });
  element.addEventListener('pointerdown', onDown, { signal });
  element.addEventListener('click', onClick, { signal, capture: true });
  element.addEventListener('touchend', (event) => hasMoved && event.stopPropagation(), { signal, capture: true });
  window.addEventListener('pointermove', onMove, { signal });
  window.addEventListener('pointerup', onUp, { signal });
  window.addEventListener('pointercancel', onUp, { signal });
}

/** Every drag, pinch and turn of the wheel in the game. The element needs `touch-action: none`. */
export function useGesture(ref: RefObject<HTMLElement | null>, handlers: GestureHandlers, isOn = true): void {
  const latest = useEffectEvent(() => handlers);
  useEffect(() => {
    const mounted = new AbortController();
    if (isOn && ref.current) watchGestures(ref.current, () => latest(), mounted.signal);
    return () => mounted.abort();
  }, [ref, isOn]);
}
