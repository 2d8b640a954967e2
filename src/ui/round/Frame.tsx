import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { sideCount, type Rules } from '../../engine';
import type { Stage } from '../../scene/beats';
import { classes } from '../kit/classes';
import { RootFlag } from '../kit/RootFlag';
import styles from './frame.module.css';

interface FrameProps extends ComponentProps<'main'> {
  readonly stage: Stage;
  readonly rules: Rules;
  /** For style sheets that dress the table for one kind of play. */
  readonly look?: string;
}

/** A screen that is a table. Its children place themselves, by the names of its grid's areas. */
export function Frame({ stage, rules, look, ...rest }: FrameProps): ReactElement {
  return (
    <>
      <RootFlag name="data-framed" />
      <main
        data-seats={rules.players}
        data-sides={sideCount(rules)}
        className={styles.frame}
        data-stage={stage}
        data-look={look}
        {...rest}
      />
    </>
  );
}

/** The controls in the frame's two upper corners. */
export function Bars({ start, end }: { start: ReactNode; end: ReactNode }): ReactElement {
  return (
    <>
      <div className={classes(styles.bar, styles.start)} data-part="bar">
        {start}
      </div>
      <div className={classes(styles.bar, styles.end)} data-part="bar">
        {end}
      </div>
    </>
  );
}
