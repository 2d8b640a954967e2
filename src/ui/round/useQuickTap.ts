import { useRef, type TouchEvent } from 'react';

const DOUBLE_TAP_MS = 300;
const SAME_SPOT_PX = 30;

/**
 * A `touchend` handler that clicks a tile or a move the moment that the finger lifts. The browser's own click comes
 * only after it has played through a mouse's events and drawn their hover, which on a slow phone is a third of the wait.
 */
export function useQuickTap(): (event: TouchEvent) => void {
  const lastTap = useRef({ time: -Infinity, x: 0, y: 0, count: 0 });
  return (event) => {
    const [touch, button] = [event.changedTouches[0], (event.target as Element).closest('.hand-held, [data-move]')];
    if (!touch || !button || event.touches.length > 0 || !event.cancelable) return;
    const { clientX: x, clientY: y } = touch;
    const { left, right, top, bottom } = button.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) return;

    event.preventDefault();
    const last = lastTap.current;
    const follows = event.timeStamp - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
    const count = follows ? last.count + 1 : 1;
    lastTap.current = { time: event.timeStamp, x, y, count };
    button.dispatchEvent(new MouseEvent('click', { bubbles: true, clientX: x, clientY: y, detail: count }));
  };
}
