import { Bird, Cat, Panda, Rabbit, Smile, Turtle } from 'lucide-react';
import { memo, type FC } from 'react';
import { sideOf, type Rules, type Seat } from '../../engine';
import './avatar.css';

const PICTURES = [Smile, Cat, Rabbit, Bird, Turtle, Panda];

interface AvatarProps {
  readonly rules: Rules;
  readonly seat: Seat;
}

/** Partners share a colour. Its size is the CSS variable `--avatar`. */
export const Avatar: FC<AvatarProps> = memo(function Avatar({ rules, seat }: AvatarProps) {
  const Picture = PICTURES[seat] ?? Smile;
  return (
    <span className="avatar" style={{ background: `var(--side-${sideOf(rules, seat)})` }}>
      <Picture />
    </span>
  );
});
