import type { ComponentProps, CSSProperties, ReactElement, ReactNode } from 'react';
import { isUpright, type Rect } from '../../layout/geometry';
import { tileAt, type Table, type TileRect } from '../../puzzles/placement';
import { Domino } from '../board/Domino';
import { classes } from '../kit/classes';
import styles from './board.module.css';

/** Puts an element of the class `board-item` on the grid. */
export const onGrid = ({ x, y, width, height }: Rect): CSSProperties =>
  ({ '--x': x, '--y': y, '--width': width, '--height': height }) as CSSProperties;

export const DominoAt = ({ position, picture }: { position: TileRect; picture?: boolean }): ReactElement => (
  <Domino first={position.first} second={position.second} upright={isUpright(position)} picture={picture} />
);

interface LaidProps extends ComponentProps<'div'> {
  readonly position: TileRect;
  readonly picture?: boolean;
}

export const Laid = ({ position, picture, className, ...rest }: LaidProps): ReactElement => (
  <div className={classes(styles.item, className)} style={onGrid(position)} {...rest}>
    <DominoAt position={position} picture={picture} />
  </div>
);

interface TileDiagramProps extends ComponentProps<'div'> {
  /** The part of the grid to show. It is scaled to fit the parent. */
  readonly bounds: Rect;
  readonly table: Table;
  /** The tiles are only pictures: they carry no page marks. */
  readonly picture?: boolean;
  /** Drawn over the tiles, in grid units. */
  readonly marks?: ReactNode;
}

export function TileDiagram({
  bounds,
  table,
  picture,
  marks,
  className,
  children,
  ...rest
}: TileDiagramProps): ReactElement {
  const { x, y, width, height } = bounds;
  const grid = { '--left': x, '--top': y, '--columns': width, '--rows': height } as CSSProperties;
  return (
    <div className={styles.room} data-part="board">
      <div className={classes(styles.board, className)} style={grid} {...rest}>
        {table.map((position) => (
          <Laid key={tileAt(position)} position={position} picture={picture} />
        ))}
        {children}
        <svg className={styles.marks} data-part="board-marks" viewBox={`${x} ${y} ${width} ${height}`} aria-hidden>
          <g className={styles.halo}>{marks}</g>
          {marks}
        </svg>
      </div>
    </div>
  );
}
