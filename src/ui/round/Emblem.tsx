import { Equal, Lock, Trophy } from 'lucide-react';
import { createElement, type ReactElement } from 'react';
import type { Rules } from '../../engine';
import type { Moment } from '../../scene/moment';
import { Avatar } from '../players/Avatar';
import { useMode } from './mode';
import styles from './moments.module.css';

function Sign({ rules, moment: { of, outcome, seat, isBig } }: EmblemProps): ReactElement {
  const { notation } = useMode();
  if (outcome === 'lost') return <Avatar rules={rules} seat={seat} />;
  if (outcome === 'shared') return <Equal />;
  return createElement(of === 'match' ? Trophy : notation.signOf(isBig ?? false));
}

interface EmblemProps {
  readonly rules: Rules;
  readonly moment: Moment;
}

/** Says without words how it went: gold for a win, the winner's face for a loss, and a lock for a block. */
export function Emblem(props: EmblemProps): ReactElement {
  return (
    <span className={styles.emblem} aria-hidden>
      <Sign {...props} />
      {props.moment.isBlocked && <Lock className={`badge ${styles.emblemLock}`} />}
    </span>
  );
}
