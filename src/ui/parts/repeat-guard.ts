import type { MouseEvent } from 'react';
import { isInstant } from '../../store/pace';

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 30;

let last = { time: -Infinity, x: 0, y: 0 };

/** Notes a press that made a move, or left a summary. */
export function notePress({ timeStamp, clientX, clientY }: MouseEvent): void {
  last = { time: timeStamp, x: clientX, y: clientY };
}

/** The second half of a double tap. Whatever lies under the finger by now was not meant. */
export function isRepeat({ timeStamp, clientX, clientY, detail }: MouseEvent): boolean {
  if (detail === 0 || timeStamp - last.time > DOUBLE_TAP_MS) return false;
  // Not every browser counts taps. At the instant pace a quick second press is a program's next move.
  return detail > 1 || (!isInstant() && Math.hypot(clientX - last.x, clientY - last.y) < SAME_SPOT_PX);
}

/** Wraps the handler of a button that moves the game on. */
export const oncePerTap =
  (action: () => unknown) =>
  (event: MouseEvent): void => {
    if (isRepeat(event)) return;
    notePress(event);
    action();
  };
