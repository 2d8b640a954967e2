import { Check, Star, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { classes } from './classes';
import { Digits } from './Digits';
import styles from './number-links.module.css';

export interface NumberLink {
  readonly to: string;
  readonly number: number;
  /** Its spoken name, which also says how it stands. */
  readonly label: string;
  readonly standing: 'open' | 'solved' | 'unaided';
  readonly isNext?: boolean;
  /** Its sign while it is open. */
  readonly icon?: LucideIcon;
}

function Link({ to, number, label, standing, isNext, icon }: NumberLink): ReactElement {
  const Sign = { open: icon, solved: Check, unaided: Star }[standing];
  return (
    <li>
      <a
        className={classes('button', standing !== 'open' && styles[standing])}
        href={`#${to}`}
        aria-label={label}
        aria-current={isNext ? 'step' : undefined}
        title={label}
      >
        <Digits of={number} />
        {Sign && <Sign />}
      </a>
    </li>
  );
}

/** Puzzles by their numbers. As many stand in a row as fit, or as the CSS variable `--across` says. */
export const NumberLinks = ({ links }: { links: readonly NumberLink[] }): ReactElement => (
  <ol className={styles.links}>
    {links.map((link) => (
      <Link key={link.to} {...link} />
    ))}
  </ol>
);
