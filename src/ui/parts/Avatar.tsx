import { Bird, Cat, Panda, Rabbit, Smile, Turtle } from 'lucide-react';
import type { ReactElement } from 'react';
import { sideOf, type Rules, type Seat } from '../../engine';
import './avatar.css';

const PICTURES = [Smile, Cat, Rabbit, Bird, Turtle, Panda];

/** Partners share a colour. Its size is the CSS variable `--avatar`. */
export function Avatar({ rules, seat }: { rules: Rules; seat: Seat }): ReactElement {
  const Picture = PICTURES[seat] ?? Smile;
  return (
    <span className="avatar" style={{ background: `var(--side-${sideOf(rules, seat)})` }}>
      <Picture />
    </span>
  );
}
