import { Lock } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { centreOf, endSpots, keptInside, type Layout, type Point, type Rect } from '../../layout';
import { classes } from '../kit/classes';
import { UNIT } from './camera';
import styles from './table.module.css';

/** In grid units. */
const DOT_RADIUS = 0.24;
const LOCK_RADIUS = 0.85;
const LOCK_SIZE = 1.05;

/** Where the chain fills the view, a mark lies on the end of its tile and not off the screen. */
const keptInView = ({ x, y }: Point, radius: number, view: Rect): Point =>
  centreOf(keptInside({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, view));

/** `turn` is the share of the locks that fall before it. */
function LockAt({ x, y, turn }: Point & { turn: number }): ReactElement {
  return (
    <g className={styles.lock} style={{ animationDelay: `${0.3 + 0.3 * turn}s` }}>
      <circle cx={x} cy={y} r={LOCK_RADIUS} />
      <Lock x={x - LOCK_SIZE / 2} y={y - LOCK_SIZE / 2} size={LOCK_SIZE} strokeWidth={3} />
    </g>
  );
}

interface MarkingsProps {
  readonly layout: Layout;
  /** What stands at each open end. */
  readonly ends: 'dots' | 'locks' | null;
  /** The part of the grid that is in sight. */
  readonly view: Rect;
}

/** The lines of bridges, and the open ends. */
export function Markings({ layout, ends, view }: MarkingsProps): ReactElement {
  const marks = useMemo(() => (ends ? endSpots(layout) : []), [layout, ends]);
  return (
    <svg className={classes(styles.markings, ends === 'locks' && styles.locks)} aria-hidden>
      <g transform={`scale(${UNIT})`}>
        {layout.tiles.map(
          ({ tile, bridge }) =>
            bridge && <polyline key={tile} points={bridge.map(({ x, y }) => `${x},${y}`).join(' ')} />,
        )}
        {marks.map((mark, index) => {
          const key = `${mark.x} ${mark.y} ${mark.pip}`;
          const { x, y } = keptInView(mark, ends === 'dots' ? DOT_RADIUS : LOCK_RADIUS, view);
          return ends === 'dots' ? (
            <circle key={key} cx={x} cy={y} r={DOT_RADIUS} />
          ) : (
            <LockAt key={key} x={x} y={y} turn={index / marks.length} />
          );
        })}
      </g>
    </svg>
  );
}
