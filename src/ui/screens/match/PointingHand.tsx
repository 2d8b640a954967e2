import { Pointer } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { sum } from '../../../engine';
import type { Point } from '../../../layout';
import { useApp } from '../../services/app';
import { useListener } from '../../services/useListener';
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

/** What the child looks at, and the hand must leave in sight. */
const KEPT_CLEAR = '[data-part="marks"], [data-part="prize"], [data-part="prompt"] :is(p, button > span)';

/** How far from a wide button's right end the hand points. */
const FROM_END_PX = 44;

/** How far the fingertip reaches over the edge of what it points at. */
const TOUCH_PX = 5;

/** With the way that it bobs, in widths of the hand. */
const REACH = 1.15;

interface Pose extends Point {
  /** In degrees. At 0 the hand points up. */
  readonly turn: number;
  readonly size: number;
}

function overlap(a: DOMRect, b: DOMRect): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return Math.max(0, across) * Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
}

function boxOf({ x, y, turn, size }: Pose): DOMRect {
  const matrix = new DOMMatrix().translate(x, y).rotate(turn).scale(size);
  const [from, to] = [matrix.transformPoint({ x: -0.34, y: -0.06 }), matrix.transformPoint({ x: 0.66, y: REACH })];
  return new DOMRect(from.x, from.y, to.x - from.x, to.y - from.y);
}

/** From above, below or a side: the first that hides least of what must be seen. */
function findPose(): Pose | null {
  const box = TARGETS.map((each) => document.querySelector(each))
    .find(Boolean)
    ?.getBoundingClientRect();
  if (!box) return null;
  const size = Math.max(52, Math.min(innerWidth, innerHeight) / 10);
  const [x, middle] = [box.right - Math.min(box.width / 2, FROM_END_PX), box.y + box.height / 2];
  // It may lie on the empty end of a wide button, but not on a tile's pips.
  const highest = box.width > 2 * FROM_END_PX ? box.y + TOUCH_PX : middle;
  const poses = [
    { x, y: box.y + TOUCH_PX, turn: 180, size },
    { x, y: Math.min(box.bottom - TOUCH_PX, Math.max(highest, innerHeight - size)), turn: 0, size },
    { x: box.right - TOUCH_PX, y: middle, turn: -90, size },
    { x: box.left + TOUCH_PX, y: middle, turn: 90, size },
  ];
  const kept = [...document.querySelectorAll(KEPT_CLEAR)].map((element) => element.getBoundingClientRect());
  const hiddenBy = (pose: Pose): number => sum(kept.map((other) => overlap(boxOf(pose), other)));
  return poses.reduce((best, pose) => (hiddenBy(pose) < hiddenBy(best) ? pose : best));
}

/** Points at what to do once nothing has been done for a while. A new `key` starts the wait again. */
export function PointingHand({ isSoon }: { isSoon: boolean }): ReactElement | null {
  const { clock } = useApp();
  const [spot, setSpot] = useState<Pose | null>(null);
  const point = (): void => void requestAnimationFrame(() => setSpot(findPose()));
  useEffect(() => clock.after(isSoon ? PAUSE_MS.soon : PAUSE_MS.usual, point), [clock, isSoon]);
  useListener('resize', () => spot && point());
  return (
    spot && (
      <span
        className={styles.pointingHand}
        style={{ left: spot.x, top: spot.y, width: spot.size, rotate: `${spot.turn}deg` }}
        aria-hidden
      >
        <Pointer />
      </span>
    )
  );
}
