import { Crown, Equal, Flame, Lock, Star, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { at, scoresInStars, seatsOf, type Rules } from '../../engine';
import { Avatar } from '../players/Avatar';
import type { Moment } from './outcome';
import styles from './moments.module.css';

function Sign({ rules, moment: { of, outcome, winners, isBig } }: EmblemProps): ReactElement {
  if (outcome === 'lost') return <Avatar rules={rules} seat={at(seatsOf(rules, at(winners, 0)), 0)} />;
  if (outcome === 'shared') return <Equal />;
  if (of === 'match') return <Trophy />;
  return scoresInStars(rules) ? <Star /> : isBig ? <Flame /> : <Crown />;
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
      {props.moment.isBlocked && <Lock className={styles.emblemLock} />}
    </span>
  );
}
