import { memo, use, type FC } from 'react';
import { sideOf, type Level, type Rules, type Seat } from '../../engine';
import { CastContext } from './cast';
import { Portrait } from './Portrait';
import styles from './avatar.module.css';

/** By seat, the animal of a bot that has no name of its own, and is called by the animal's. The player is a plain face. */
const UNNAMED: readonly (Level | undefined)[] = [undefined, 'medium', 'rung-5', 'easy', 'rung-9', 'hard'];

interface AvatarProps {
  readonly rules: Rules;
  readonly seat: Seat;
}

/** Partners share a colour. Its size is the CSS variable `--avatar`. */
export const Avatar: FC<AvatarProps> = memo(function Avatar({ rules, seat }: AvatarProps) {
  const character = use(CastContext)[seat];
  return (
    <span className={styles.avatar} data-part="avatar" style={{ background: `var(--side-${sideOf(rules, seat)})` }}>
      <Portrait level={UNNAMED[seat]} {...character} />
    </span>
  );
});
