import { Pointer } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Point } from '../../../layout';
import { useApp } from '../../services/app';
import styles from './stars.module.css';

/** Time to think, and the shorter wait for a child who has tried something and may be stuck. */
const PAUSE_MS = { usual: 2500, soon: 700 };

/** What a child should press next, the most urgent first. */
const TARGETS = [
  '[data-wanted]',
  '[data-lit]',
  '[data-area="table"] [data-move]',
  '[data-fits]',
  '[data-move]',
  '[data-action="continue"]',
  '[data-action="rematch"]',
];

/** How far from a wide button's right end the hand points. */
const FROM_END_PX = 44;

/** Near its top, so that the hand hides little of it, and away from the words above a wide button. */
function findTarget(): Point | null {
  const box = TARGETS.map((each) => document.querySelector(each))
    .find(Boolean)
    ?.getBoundingClientRect();
  return box ? { x: box.right - Math.min(box.width / 2, FROM_END_PX), y: box.y + box.height / 5 } : null;
}

/** Points at what to do once nothing has been done for a while. A new `key` starts the wait again. */
export function PointingHand({ isSoon }: { isSoon: boolean }): ReactElement | null {
  const { clock } = useApp();
  const [spot, setSpot] = useState<Point | null>(null);
  useEffect(() => {
    const shown = new AbortController();
    function point(): void {
      const frame = requestAnimationFrame(() => setSpot(findTarget()));
      shown.signal.addEventListener('abort', () => cancelAnimationFrame(frame));
    }
    function begin(): void {
      point();
      window.addEventListener('resize', point, { signal: shown.signal });
    }
    const callOff = clock.after(isSoon ? PAUSE_MS.soon : PAUSE_MS.usual, begin);
    return () => {
      callOff();
      shown.abort();
    };
  }, [clock, isSoon]);
  return (
    spot && (
      <span className={styles.pointingHand} style={{ left: spot.x, top: spot.y }} aria-hidden>
        <Pointer />
      </span>
    )
  );
}
