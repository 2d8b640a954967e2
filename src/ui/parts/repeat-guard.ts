import { isInstant } from '../../store/pace';

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 30;

type Press = Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY' | 'detail'>;

interface RepeatGuard {
  readonly notePress: (press: Press) => void;
  /** The second half of a double tap. Whatever lies under the finger by now was not meant. */
  readonly isRepeat: (press: Press) => boolean;
}

function createRepeatGuard(): RepeatGuard {
  let last = { time: -Infinity, x: 0, y: 0 };
  return {
    notePress({ timeStamp, clientX, clientY }) {
      last = { time: timeStamp, x: clientX, y: clientY };
    },
    isRepeat({ timeStamp, clientX, clientY, detail }) {
      if (detail === 0 || timeStamp - last.time > DOUBLE_TAP_MS) return false;
      // Not every browser counts taps. At the instant pace a quick second press is a program's next move.
      return detail > 1 || (!isInstant() && Math.hypot(clientX - last.x, clientY - last.y) < SAME_SPOT_PX);
    },
  };
}

/** One guard serves all presses that move a game on, since the second tap often lands on another component. */
export const { notePress, isRepeat }: RepeatGuard = createRepeatGuard();

/** Wraps the handler of a button that moves the game on. */
export const oncePerTap =
  (action: () => unknown) =>
  (press: Press): void => {
    if (isRepeat(press)) return;
    notePress(press);
    action();
  };

/** Until it is stopped, no second tap of a double tap presses anything but the control that the first one pressed. */
export function guardDoubleTaps(): () => void {
  const guard = createRepeatGuard();
  let pressed: Element | null = null;

  function onClick(event: MouseEvent): void {
    // A click without a count comes from a key, or from a label or a script that passes one on.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest('a, button, label') ?? event.target;
    // The browser's own count also knows of a slow double click, and of a first tap on the screen before.
    if (control !== pressed && (event.detail > 1 || guard.isRepeat(event))) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    pressed = control;
    guard.notePress(event);
  }

  window.addEventListener('click', onClick, { capture: true });
  return () => window.removeEventListener('click', onClick, { capture: true });
}
