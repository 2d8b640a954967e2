import { Lock } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { centreOf, endSpots, keptInside, type Layout, type Point, type Rect } from '../../layout';
import { UNIT } from './camera';
import { PipFace } from './Domino';
import styles from './table.module.css';

/** In grid units. */
const RADII = { dots: 0.24, faces: 0.72, locks: 0.85 };
const LOCK_SIZE = 1.05;
const PIPS_FROM_EDGE = 0.25;

/** Where the chain fills the view, a mark lies on the end of its tile and not off the screen. */
const keptInView = ({ x, y }: Point, radius: number, view: Rect): Point =>
  centreOf(keptInside({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, view));

/** `turn` is the share of the locks that fall before it. */
function LockAt({ x, y, turn }: Point & { turn: number }): ReactElement {
  return (
    <g className={styles.lock} style={{ animationDelay: `${0.3 + 0.3 * turn}s` }}>
      <circle cx={x} cy={y} r={RADII.locks} />
      <Lock x={x - LOCK_SIZE / 2} y={y - LOCK_SIZE / 2} size={LOCK_SIZE} strokeWidth={3} />
    </g>
  );
}

interface MarkingsProps {
  readonly layout: Layout;
  /** What stands at each open end. */
  readonly ends: keyof typeof RADII | null;
  /** The part of the grid that is in sight. */
  readonly view: Rect;
}

/** The lines of bridges, and the open ends. */
export function Markings({ layout, ends, view }: MarkingsProps): ReactElement {
  const spots = useMemo(() => (ends ? endSpots(layout) : []), [layout, ends]);
  const marks = spots.flatMap((spot) => {
    const { x, y } = keptInView(spot, RADII[ends ?? 'dots'], view);
    const hidesPips = ends === 'locks' && Math.hypot(x - spot.x, y - spot.y) > PIPS_FROM_EDGE;
    return hidesPips ? [] : { key: `${spot.x} ${spot.y} ${spot.pip}`, pip: spot.pip, x, y };
  });
  return (
    <>
      <svg className={styles.markings} aria-hidden>
        <g transform={`scale(${UNIT})`}>
          {layout.tiles.map(
            ({ tile, bridge }) =>
              bridge && <polyline key={tile} points={bridge.map(({ x, y }) => `${x},${y}`).join(' ')} />,
          )}
          {ends === 'dots' && marks.map(({ key, x, y }) => <circle key={key} cx={x} cy={y} r={RADII.dots} />)}
          {ends === 'locks' &&
            marks.map(({ key, x, y }, index) => <LockAt key={key} x={x} y={y} turn={index / marks.length} />)}
        </g>
      </svg>
      {ends === 'faces' &&
        marks.map(({ key, pip, x, y }) => (
          <span
            key={key}
            className={styles.endFace}
            data-part="end-face"
            style={{
              left: x * UNIT,
              top: y * UNIT,
              width: 2 * RADII.faces * UNIT,
              color: `var(--pip-${pip}, var(--pip))`,
            }}
          >
            <PipFace pip={pip} />
          </span>
        ))}
    </>
  );
}
