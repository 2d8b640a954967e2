import type { ReactElement } from 'react';
import styles from './counters.module.css';

/** A bar that grows from the middle. `share` runs from -1, the largest loss, to 1. */
export const Balance = ({ share }: { share: number }): ReactElement => (
  <span className={styles.balance} style={{ '--share': share, color: share < 0 ? 'var(--bad)' : 'var(--good)' }} />
);
