import type { CSSProperties, ReactElement, ReactNode, Ref } from 'react';
import { at, type Pip } from '../../engine';
import type { TileRect } from '../../layout/attachments';
import { isUpright, type Rect } from '../../layout/geometry';
import { rectOfSquare } from '../../puzzles/trails/grid';
import type { Setup, Square } from '../../puzzles/trails/types';
import { Domino, PipFace } from '../board/Domino';
import { classes } from '../kit/classes';
import styles from './trail-table.module.css';

/** Puts a child of the table on this rectangle. */
export const lyingOn = ({ x, y, width, height }: Rect): CSSProperties =>
  ({ '--x': x, '--y': y, '--w': width, '--h': height }) as CSSProperties;

export const onSquare = (square: Square): CSSProperties => lyingOn(rectOfSquare(square));

export const LyingTile = ({ rect, picture }: { rect: TileRect; picture?: boolean }): ReactElement => (
  <Domino first={rect.first} second={rect.second} upright={isUpright(rect)} picture={picture} />
);

export const MarkToken = ({ pip }: { pip: Pip }): ReactElement => (
  <span className={styles.mark}>
    <PipFace pip={pip} />
  </span>
);

const DRINKS = [styles.coffee, styles.tea, styles.milky];

/** A cup on its saucer, seen from above. Each `kind` has its own drink, and its handle turned its own way. */
export function Cup({ kind }: { kind: number }): ReactElement {
  return (
    <svg className={classes(styles.cup, at(DRINKS, kind % DRINKS.length))} viewBox="-24 -24 48 48" aria-hidden>
      <circle className={styles.shadow} cx="0.6" cy="1.8" r="21" />
      <circle className={styles.saucer} r="21" />
      <circle className={styles.saucerLine} r="18.2" />
      <circle className={styles.shadow} cx="0.8" cy="2" r="14.4" />
      <rect
        className={styles.china}
        x="11"
        y="-3"
        width="11.5"
        height="6"
        rx="3"
        transform={`rotate(${kind * 137 + 35})`}
      />
      <circle className={styles.china} r="14" />
      <circle className={styles.drink} r="11" />
      <path className={styles.gleam} d="M-7.4 -2.6A7.8 7.8 0 0 1 -2.4 -7.4" />
    </svg>
  );
}

interface TrailTableProps {
  readonly setup: Pick<Setup, 'size' | 'cups' | 'marks'>;
  /** The felt, which is exactly the squares. */
  readonly ref?: Ref<HTMLDivElement>;
  /** What lies on it, each with `lyingOn` or `onSquare` for its style. */
  readonly children: ReactNode;
}

/** A small table with its cups and marks. The side of a square is the CSS variable `--square`. */
export function TrailTable({ setup: { size, cups, marks }, ref, children }: TrailTableProps): ReactElement {
  return (
    <div dir="ltr" className={styles.rim}>
      <div ref={ref} className={styles.felt} style={{ '--columns': size[0], '--rows': size[1] } as CSSProperties}>
        {marks.map(({ at: square, pip }) => (
          <span key={square.join()} style={onSquare(square)}>
            <MarkToken pip={pip} />
          </span>
        ))}
        {cups.map((square, index) => (
          <span key={square.join()} style={onSquare(square)}>
            <Cup kind={index + marks.length + size[0]} />
          </span>
        ))}
        {children}
      </div>
    </div>
  );
}
