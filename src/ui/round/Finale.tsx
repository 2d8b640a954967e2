import type { ReactElement, ReactNode } from 'react';
import type { Rules } from '../../engine';
import { classes } from '../kit/classes';
import { useMessages } from '../services/messages';
import { Emblem } from './Emblem';
import type { Moment } from './outcome';
import summaryStyles from './summary.module.css';
import styles from './standings.module.css';

interface FinaleProps {
  readonly rules: Rules;
  readonly moment: Moment;
  readonly headline: string;
  /** The ways on, which stay in sight. */
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** The panel that ends a match or the day's deal. */
export function Finale({ rules, moment, headline, actions, children }: FinaleProps): ReactElement {
  const { label } = useMessages().game.standings;
  return (
    <section
      className={classes(summaryStyles.panel, styles.standings)}
      data-part="standings"
      data-panel
      aria-label={label}
    >
      {/* The focus rests here, not on a button: a second Enter on the summary's must not start a new match. */}
      <h2 tabIndex={-1} data-focus>
        <Emblem rules={rules} moment={moment} />
        <span>{headline}</span>
      </h2>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it may scroll, and keys must reach it */}
      <div className={classes('scrolls', styles.text)} tabIndex={0}>
        {children}
      </div>
      <div className={styles.actions}>{actions}</div>
    </section>
  );
}
