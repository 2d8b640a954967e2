import { Check, Minus, Star, X, type LucideIcon } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import type { Grade } from '../../../coach/advice';
import type { Choice } from '../../../coach/ledger';
import { useMessages } from '../../services/app';
import styles from './review.module.css';

const ICONS: Record<Grade, LucideIcon> = { best: Star, good: Check, inaccuracy: Minus, mistake: X };

const COLOURS: Record<Grade, string> = { best: 'good', good: 'side-1', inaccuracy: 'accent', mistake: 'bad' };

const colourOf = (grade: Grade): CSSProperties => ({ '--grade': `var(--${COLOURS[grade]})` });

const GRADES = Object.keys(ICONS) as Grade[];

/** Each grade has its own picture as well as its colour. */
export function GradeIcon({ grade }: { grade: Grade }): ReactElement {
  const Icon = ICONS[grade];
  return (
    <span className={styles.mark} style={colourOf(grade)}>
      <Icon strokeWidth={3} />
    </span>
  );
}

export const GradeLabel = ({ grade, text }: { grade: Grade; text: string }): ReactElement => (
  <b className={styles.grade} style={colourOf(grade)}>
    <GradeIcon grade={grade} />
    <span>{text}</span>
  </b>
);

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
