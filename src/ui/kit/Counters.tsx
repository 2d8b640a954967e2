import type { ReactElement } from 'react';
import styles from './counters.module.css';

/** A few headline figures side by side, each with its name. */
export function Counters({ counts }: { counts: readonly (readonly [string, string])[] }): ReactElement {
  return (
    <dl className={styles.counters} data-part="counters">
      {counts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
