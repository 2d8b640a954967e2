import type { ReactElement, Ref } from 'react';
import { choicesIn, type Review } from '../../../coach/ledger';
import { evenOf, unitOf } from '../../../coach/unit';
import { at, type Rules } from '../../../engine';
import { useMessages } from '../../services/app';
import { GradeIcon } from './Grades';
import styles from './review.module.css';

/** A round in which little happens stays a flat line. */
const LEAST_REACH = 10;

interface GraphProps {
  /** The slider. */
  readonly ref: Ref<HTMLInputElement>;
  readonly rules: Rules;
  readonly review: Review | null;
  readonly moves: number;
  readonly step: number;
  /** The present step in words. */
  readonly valueText: string;
  readonly onStep: (step: number) => void;
}

/** The expected result, move by move. The slider lies over it, so that a finger can run along the line. */
export function Graph({ ref, rules, review, moves, step, valueText, onStep }: GraphProps): ReactElement {
  const t = useMessages();
  const values = review?.expected ?? [];
  const [top, bottom] =
    unitOf(rules) === 'chance' ? [100, 0] : [Math.max(LEAST_REACH, ...values), Math.min(-LEAST_REACH, ...values)];
  const x = (index: number): number => (100 * index) / moves;
  const y = (value: number): number => (100 * (top - value)) / (top - bottom);
  const even = y(evenOf(rules));
  const line = values.map((value, index) => `${x(index)},${y(value)}`).join(' ');
  const area = `0,${even} ${line} ${x(Math.max(0, values.length - 1))},${even}`;

  return (
    <div className={styles.graph} dir="ltr">
      <div className={styles.plot} aria-hidden>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon
            className={styles.ahead}
            points={area}
            style={{ clipPath: `inset(0 0 ${100 - even}% 0) view-box` }}
          />
          <polygon className={styles.behind} points={area} style={{ clipPath: `inset(${even}% 0 0 0) view-box` }} />
          <line x2={100} y1={even} y2={even} />
          <polyline points={line} />
        </svg>
        <span className={styles.cursor} style={{ left: `${x(step)}%` }} />
        {review &&
          choicesIn(review).map(({ index, verdict }) => (
            <span
              key={index}
              className={styles.point}
              style={{ left: `${x(index + 1)}%`, top: `${y(at(values, index + 1))}%` }}
            >
              <GradeIcon grade={verdict.grade} />
            </span>
          ))}
      </div>
      <input
        ref={ref}
        type="range"
        min={0}
        max={moves}
        value={step}
        aria-label={t.coach.review.slider}
        aria-valuetext={valueText}
        onChange={({ target }) => onStep(target.valueAsNumber)}
      />
    </div>
  );
}
