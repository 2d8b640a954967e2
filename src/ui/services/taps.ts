import type { Pace } from '../../state/pace';

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 30;

type Press = Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY' | 'detail'>;

/** One serves all presses that move a game on, since the second tap often lands on another component. */
export interface Taps {
  readonly note: (press: Press) => void;
  /** The second half of a double tap. Whatever lies under the finger by now was not meant. */
  readonly isRepeat: (press: Press) => boolean;
  /** Wraps the handler of something that moves the game on. */
  readonly once: (action: () => unknown) => (press: Press) => void;
}

export function createTaps(pace: Pace): Taps {
  let last = { time: -Infinity, x: 0, y: 0 };
  const note: Taps['note'] = ({ timeStamp, clientX, clientY }) => (last = { time: timeStamp, x: clientX, y: clientY });

  function isRepeat({ timeStamp, clientX, clientY, detail }: Press): boolean {
    if (detail === 0 || timeStamp - last.time > DOUBLE_TAP_MS) return false;
    // Not every browser counts taps. At the instant pace a quick second press is a program's next move.
    return detail > 1 || (!pace.isInstant() && Math.hypot(clientX - last.x, clientY - last.y) < SAME_SPOT_PX);
  }

  return {
    note,
    isRepeat,
    once: (action) => (press) => {
      if (isRepeat(press)) return;
      note(press);
      action();
    },
  };
}
