import type { DOMAttributes, TouchEvent } from 'react';
import type { Clock } from '../../state/clock';

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 30;

/** A click, or a finger that lifts. `detail` counts the taps in a row, and is 0 for a key. */
export type Tap = Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY' | 'detail'>;

type Handlers = Pick<DOMAttributes<HTMLElement>, 'onClick' | 'onTouchEnd'>;

/** One serves all presses that move a game on, since the second tap often lands on another component. */
export interface Taps {
  readonly note: (tap: Tap) => void;
  /** The second half of a double tap. Whatever lies under the finger by now was not meant. */
  readonly isRepeat: (tap: Tap) => boolean;
  /** Wraps the handler of something that moves the game on. */
  readonly once: (action: () => unknown) => (tap: Tap) => void;
  /**
   * Handlers that answer the moment that a finger lifts. The browser's own click comes only after it has played through
   * a mouse's events and drawn their hover, which on a slow phone is a third of the wait.
   */
  readonly quick: (action: (tap: Tap) => void) => Handlers;
}

const follows = (tap: Tap, last: Tap | undefined): last is Tap =>
  last !== undefined && tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS;

const isNear = (a: Tap, b: Tap): boolean => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < SAME_SPOT_PX;

export function createTaps(clock: Clock): Taps {
  let noted: Tap | undefined;
  let lastTouch: Tap | undefined;

  // Not every browser counts taps. At the instant pace a quick second press is a program's next move.
  const isRepeat = (tap: Tap): boolean =>
    tap.detail > 0 && follows(tap, noted) && (tap.detail > 1 || (!clock.isInstant && isNear(tap, noted)));

  /** Null unless the last finger has lifted within the button. */
  function tapOf({ changedTouches, touches, currentTarget, cancelable, timeStamp }: TouchEvent): Tap | null {
    const { clientX = NaN, clientY = NaN } = changedTouches[0] ?? {};
    const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
    const isInside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    if (!isInside || touches.length > 0 || !cancelable) return null;
    const tap = { timeStamp, clientX, clientY, detail: 1 };
    if (follows(tap, lastTouch) && isNear(tap, lastTouch)) tap.detail += lastTouch.detail;
    return (lastTouch = tap);
  }

  return {
    note: (tap) => (noted = tap),
    isRepeat,
    once: (action) => (tap) => {
      if (isRepeat(tap)) return;
      noted = tap;
      action();
    },
    quick: (action) => ({
      onClick: action,
      onTouchEnd(event) {
        const tap = tapOf(event);
        if (!tap) return;
        event.preventDefault();
        action(tap);
      },
    }),
  };
}
