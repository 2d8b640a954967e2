import { Check, X } from 'lucide-react';
import { useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { at, range } from '../../../engine';
import { boundsOf, centreOf, gapBetween, type Rect } from '../../../layout/geometry';
import { halvesOf, type Table, type TileRect, type Verdict } from '../../../puzzles/placement';
import { Annotations } from '../../diagram/Annotations';
import { Laid, onGrid, TileDiagram } from '../../diagram/TileDiagram';
import { classes } from '../../kit/classes';
import { Digits } from '../../kit/Digits';
import { useSize, type Size } from '../../services/viewport';
import { Solution } from './Solution';
import boardStyles from '../../diagram/board.module.css';
import styles from './puzzle.module.css';

export interface Ghost {
  /** From 1. */
  readonly number: number;
  readonly position: TileRect;
  readonly marked: boolean;
  /** Null until the player has answered. */
  readonly verdict: Verdict | null;
}

interface GhostsProps {
  readonly table: Table;
  readonly ghosts: readonly Ghost[];
  readonly hints: ReactNode;
  /** A shortcut for pointers. Keys and screen readers have the row of numbers. */
  readonly onToggle: (number: number) => void;
}

export const tintOf = (number: number): CSSProperties => ({ '--tint': `var(--ghost-${number})` }) as CSSProperties;

export function Badge({ number, verdict }: Pick<Ghost, 'number' | 'verdict'>): ReactElement {
  const Sign = verdict?.broken ? X : Check;
  return (
    <span className={styles.ghostBadge} style={tintOf(number)} aria-hidden>
      <span>
        <Digits of={number} />
      </span>
      {verdict && <Sign className={verdict.broken ? styles.wrong : styles.right} size={16} strokeWidth={4} />}
    </span>
  );
}

const GhostTile = ({ position, marked, verdict }: Ghost): ReactElement => (
  <Laid
    className={classes(boardStyles.ghost, verdict ? boardStyles.judged : marked && boardStyles.marked)}
    position={position}
    picture
  />
);

const BADGE = 1.4;
const BADGE_STEP = 1.85;

/** Beside its own ghost, clear of all else, and without making the picture larger if it can. */
function badgeSpot(ghost: TileRect, others: readonly Rect[]): Rect {
  const whole = boundsOf([ghost, ...others]);
  const spots = halvesOf(ghost)
    .map(centreOf)
    .flatMap(({ x, y }) =>
      [-BADGE_STEP, BADGE_STEP].flatMap((step) => [
        { x: x + step, y },
        { x, y: y + step },
      ]),
    )
    .map(({ x, y }) => ({ x: x - BADGE / 2, y: y - BADGE / 2, width: BADGE, height: BADGE }))
    .filter((spot) => gapBetween(spot, ghost) > 0);
  function meritOf(spot: Rect): number {
    const clearance = Math.min(...others.map((other) => gapBetween(spot, other)));
    const grown = boundsOf([whole, spot]);
    return Math.min(clearance, 2) - 0.6 * (grown.width - whole.width) - 0.2 * (grown.height - whole.height);
  }
  return spots.reduce((best, spot) => (meritOf(spot) > meritOf(best) ? spot : best));
}

/** Every ghost on the one table. */
export function GhostsTogether({ table, ghosts, hints, onToggle }: GhostsProps): ReactElement {
  const taken: Rect[] = [...table, ...ghosts.map(({ position }) => position)];
  // Leaves room for the crosses round an end that is shut in.
  for (const { verdict } of ghosts) if (verdict?.code === 'shuts') taken.push(boundsOf([verdict.end], 1));
  const spots = ghosts.map(({ position }) => {
    const spot = badgeSpot(
      position,
      taken.filter((other) => other !== position),
    );
    taken.push(spot);
    return spot;
  });
  const marks = ghosts.map(
    ({ number, position, verdict }) =>
      verdict && <Annotations key={number} table={table} tile={position} verdict={verdict} />,
  );
  return (
    <TileDiagram bounds={boundsOf(taken, 0.4)} table={table} marks={hints || marks}>
      {ghosts.map((ghost, index) => (
        <div
          key={ghost.number}
          className={styles.ghostChoice}
          style={tintOf(ghost.number)}
          aria-hidden
          onClick={() => onToggle(ghost.number)}
        >
          <GhostTile {...ghost} />
          <div className={classes(boardStyles.item, styles.ghostLabel)} style={onGrid(at(spots, index))}>
            <Badge {...ghost} />
          </div>
        </div>
      ))}
    </TileDiagram>
  );
}

/** The pixels of a small table that its number and its margins take. */
const CARD_TRIM = { width: 12, height: 30 };

function bestColumns(count: number, bounds: Rect, { width, height }: Size): number {
  const unitWith = (columns: number): number =>
    Math.min(
      (width / columns - CARD_TRIM.width) / bounds.width,
      (height / Math.ceil(count / columns) - CARD_TRIM.height) / bounds.height,
    );
  return range(count).reduce((best, index) => (unitWith(index + 1) > unitWith(best) ? index + 1 : best), 1);
}

/** A small table for each ghost, and a last one for the right place if it is given. */
export function GhostsApart(props: GhostsProps & { readonly solution: TileRect | null }): ReactElement {
  const { table, ghosts, hints, onToggle, solution } = props;
  const grid = useRef<HTMLDivElement>(null);
  const size = useSize(grid);
  const places = [...ghosts.map(({ position }) => position), ...(solution ? [solution] : [])];
  // Each is framed by itself, at one scale for all.
  const frames = places.map((place) => boundsOf([...table, place], 0.3));
  const largest = boundsOf(frames.map((frame) => ({ ...frame, x: 0, y: 0 })));
  const frameAt = (index: number): Rect => {
    const { x, y } = centreOf(at(frames, index));
    return { ...largest, x: x - largest.width / 2, y: y - largest.height / 2 };
  };
  const columns = size ? bestColumns(places.length, largest, size) : 2;

  return (
    <div ref={grid} className={styles.ghostCards} style={{ '--cards': columns } as CSSProperties} aria-hidden>
      {ghosts.map((ghost, index) => (
        <div
          key={ghost.number}
          className={classes(styles.ghostCard, styles.ghostChoice, ghost.marked && styles.marked)}
          style={tintOf(ghost.number)}
          aria-hidden
          onClick={() => onToggle(ghost.number)}
        >
          <TileDiagram
            bounds={frameAt(index)}
            table={table}
            picture={index > 0}
            marks={ghost.verdict ? <Annotations table={table} tile={ghost.position} verdict={ghost.verdict} /> : hints}
          >
            <GhostTile {...ghost} />
          </TileDiagram>
          <Badge {...ghost} />
        </div>
      ))}
      {solution && size && (
        <div className={classes(styles.ghostCard, styles.solution)}>
          <Solution table={table} place={solution} bounds={frameAt(-1)} picture />
          <SolutionBadge />
        </div>
      )}
    </div>
  );
}

export const SolutionBadge = (): ReactElement => (
  <span className={classes(styles.ghostBadge, styles.solution)} aria-hidden>
    <Check size={18} strokeWidth={4} />
  </span>
);
