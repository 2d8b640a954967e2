import { Bird, Cat, Panda, Rabbit, Smile, Turtle } from 'lucide-react';
import { memo, use, type FC } from 'react';
import { sideOf, type Rules, type Seat } from '../../engine';
import { CastContext } from './cast';
import { Portrait } from './Portrait';
import styles from './avatar.module.css';

/** By seat, for the player and for a bot that has no name of its own. */
const PICTURES = [Smile, Cat, Rabbit, Bird, Turtle, Panda];

interface AvatarProps {
  readonly rules: Rules;
  readonly seat: Seat;
}

/** Partners share a colour. Its size is the CSS variable `--avatar`. */
export const Avatar: FC<AvatarProps> = memo(function Avatar({ rules, seat }: AvatarProps) {
  const Picture = PICTURES[seat] ?? Smile;
  const character = use(CastContext)[seat];
  return (
    <span className={styles.avatar} data-part="avatar" style={{ background: `var(--side-${sideOf(rules, seat)})` }}>
      {character && character.member !== null ? (
        <Portrait level={character.level} member={character.member} mood={character.mood} />
      ) : (
        <Picture />
      )}
    </span>
  );
});
