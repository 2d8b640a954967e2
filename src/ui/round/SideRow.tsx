import type { ReactElement, ReactNode } from 'react';
import { seatsOf, type Rules, type Side } from '../../engine';
import { classes } from '../kit/classes';
import { Avatar } from '../players/Avatar';
import styles from './side.module.css';

export const SideFaces = ({ rules, side }: { rules: Rules; side: Side }): ReactElement[] =>
  seatsOf(rules, side).map((seat) => <Avatar key={seat} rules={rules} seat={seat} />);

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
