import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { range, scoresInMarks, scoresInStars, type Rules } from '../../engine';
import { classes } from '../kit/classes';
import { useMessages } from '../services/messages';
import { describeScore } from './words';
import styles from './score.module.css';

const BUNDLE = 5;
const BUNDLE_WIDTH = 26;
const STROKE_GAP = 5;

const NOUGHT_WIDTH = 10;

/** Stars still to be won are drawn as outlines, but no more of them than fit a seat. */
const MOST_OUTLINES = 5;

/** Four upright strokes, and the fifth across them. */
function strokeOf(index: number): string {
  const [left, place] = [Math.floor(index / BUNDLE) * BUNDLE_WIDTH, index % BUNDLE];
  return place < BUNDLE - 1 ? `M${left + 4 + place * STROKE_GAP} 2v12` : `M${left + 1} 12l21-8`;
}

/** No marks are a ring, the nought of the score sheet. */
function Tally({ count, wiped }: { count: number; wiped: number }): ReactElement {
  const room = Math.max(count, wiped);
  const width = Math.max(NOUGHT_WIDTH, Math.floor(room / BUNDLE) * BUNDLE_WIDTH + (room % BUNDLE) * STROKE_GAP + 3);
  return (
    <svg className={styles.tally} data-part="tally" viewBox={`0 0 ${width} 16`} style={{ width: `${width / 16}em` }}>
      {count > 0 ? (
        <path d={range(count).map(strokeOf).join('')} />
      ) : (
        <ellipse
          className={classes(styles.nought, wiped > 0 && styles.afterWipe)}
          cx={width / 2}
          cy={8}
          rx={3.5}
          ry={5}
        />
      )}
      {range(wiped).map((index) => (
        <path
          key={index}
          className={styles.wiped}
          d={strokeOf(index)}
          style={{ animationDelay: `${700 + index * 140}ms` }}
        />
      ))}
    </svg>
  );
}

interface ScoreProps {
  readonly rules: Rules;
  readonly score: number;
  /** Marks that have just been lost. They are seen to go. */
  readonly wiped?: number;
  /** Only the stars that were won, without the outlines of those to come. */
  readonly bare?: boolean;
  readonly className?: string;
}

/** A score as its game writes it: a number, marks or stars. */
export function Score({ rules, score, wiped = 0, bare, className }: ScoreProps): ReactElement {
  const t = useMessages();
  if (!scoresInMarks(rules))
    return (
      <b className={className} data-part="points">
        {t.f.number(score)}
      </b>
    );
  const stars = Math.max(score, bare ? 0 : Math.min(rules.target, MOST_OUTLINES));
  return (
    <span
      className={classes(styles.marks, className)}
      data-part="marks"
      role="img"
      aria-label={describeScore(t, rules, score)}
    >
      {scoresInStars(rules) ? (
        range(stars).map((index) => <Star key={index} className={index < score ? styles.won : styles.unwon} />)
      ) : (
        <Tally count={score} wiped={wiped} />
      )}
    </span>
  );
}
