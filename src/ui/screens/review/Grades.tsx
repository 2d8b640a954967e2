import { Check, Minus, Star, X, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Grade } from '../../../coach/advice';
import type { Choice } from '../../../coach/ledger';
import { classes } from '../../kit/classes';
import { useMessages } from '../../services/app';
import styles from './review.module.css';

const ICONS: Record<Grade, LucideIcon> = { best: Star, good: Check, inaccuracy: Minus, mistake: X };

const GRADES = Object.keys(ICONS) as Grade[];

/** Each grade has its own picture as well as its colour. */
export function GradeIcon({ grade }: { grade: Grade }): ReactElement {
  const Icon = ICONS[grade];
  return (
    <span className={classes(styles.mark, styles[grade])}>
      <Icon strokeWidth={3} />
    </span>
  );
}

/** How many choices had each grade. */
export function GradeCounts({ choices }: { choices: readonly Choice[] }): ReactElement {
  const { verdict: words } = useMessages().coach;
  return (
    <span className={styles.counts}>
      {GRADES.map((grade) => {
        const count = choices.filter(({ verdict }) => verdict.grade === grade).length;
        return (
          count > 0 && (
            <span key={grade}>
              <GradeIcon grade={grade} />
              <span>{words.tally(words.grades[grade], count)}</span>{' '}
            </span>
          )
        );
      })}
    </span>
  );
}
