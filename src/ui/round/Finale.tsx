import type { ReactElement, ReactNode } from 'react';
import type { Rules } from '../../engine';
import type { Moment } from '../../scene/moment';
import { useMessages } from '../services/app';
import { Emblem } from './Emblem';
import { Panel, Scrolling } from './Panel';
import styles from './standings.module.css';

interface FinaleProps {
  readonly rules: Rules;
  readonly moment: Moment;
  readonly headline: string;
  /** In the place of the sign of who won. */
  readonly emblem?: ReactNode;
  /** The ways on, which stay in sight. */
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** The panel that ends a match or the day's deal. */
export function Finale({ rules, moment, headline, emblem, actions, children }: FinaleProps): ReactElement {
  const { label } = useMessages().game.standings;
  return (
    <Panel className={styles.standings} data-part="standings" aria-label={label}>
      {/* The focus rests here, not on a button: a second Enter on the summary's must not start a new match. */}
      <h2 tabIndex={-1} data-focus>
        {emblem ?? <Emblem rules={rules} moment={moment} />}
        <span>{headline}</span>
      </h2>
      <Scrolling className={styles.text}>{children}</Scrolling>
      <div className={styles.actions}>{actions}</div>
    </Panel>
  );
}
