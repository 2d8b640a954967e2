import type { ReactElement, ReactNode } from 'react';
import { seatsOf, type Rules, type Side } from '../../engine';
import { classes } from '../kit/classes';
import { Avatar } from '../players/Avatar';
import type { Players } from '../players/players';
import styles from './side.module.css';

/** A list of results. Many rows stand in two columns. */
export const Sides = ({ isMany, children }: { isMany?: boolean; children: ReactNode }): ReactElement => (
  <ol className={classes(styles.sides, isMany && styles.many)}>{children}</ol>
);

export const SideName = ({ rules, side, players }: { rules: Rules; side: Side; players: Players }): ReactElement => (
  <>
    {seatsOf(rules, side).map((seat) => (
      <Avatar key={seat} rules={rules} seat={seat} />
    ))}
    <bdi>{players.side(side).name}</bdi>
  </>
);

interface SideRowProps {
  readonly hasWon?: boolean;
  /** Its faces and its name. */
  readonly head: ReactNode;
  /** What stands at the end of that line, and how a screen reader says it if it is not plain text. */
  readonly points?: ReactNode;
  readonly label?: string;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** One side in a list of results. */
export function SideRow({ hasWon, head, points, label, className, children }: SideRowProps): ReactElement {
  return (
    <li className={styles.side} data-part="side" data-won={hasWon || undefined}>
      <div className={classes(styles.head, className)}>
        {head}
        {points && (
          <span className={styles.points} data-part="side-points" role={label && 'img'} aria-label={label}>
            {points}
          </span>
        )}
      </div>
      {children}
    </li>
  );
}
