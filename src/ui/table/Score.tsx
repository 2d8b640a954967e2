import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { range, scoresInMarks, scoresInStars, type Rules } from '../../engine';
import { classes } from '../parts/classes';
import { useMessages } from '../parts/messages';
import { describeScore } from './words';
import './score.css';

const BUNDLE = 5;
const BUNDLE_WIDTH = 26;
const STROKE_GAP = 5;

/** Marks still to be won are drawn faintly, but no more of them than fit a seat. */
const MOST_SLOTS = 6;

/** Four upright strokes, and the fifth across them. */
function strokeOf(index: number): string {
  const [left, place] = [Math.floor(index / BUNDLE) * BUNDLE_WIDTH, index % BUNDLE];
  return place < BUNDLE - 1 ? `M${left + 4 + place * STROKE_GAP} 2v12` : `M${left + 1} 12l21-8`;
}

function Tally({ count, slots, wiped }: { count: number; slots: number; wiped: number }): ReactElement {
  const width = Math.floor(slots / BUNDLE) * BUNDLE_WIDTH + (slots % BUNDLE) * STROKE_GAP + 3;
  const strokes = (marks: number): string => range(marks).map(strokeOf).join('');
  return (
    <svg className="tally" viewBox={`0 0 ${width} 16`} style={{ width: `${width / 16}em` }}>
      <path className="unwon" d={strokes(slots)} />
      <path d={strokes(count)} />
      {range(wiped).map((index) => (
        <path key={index} className="wiped" d={strokeOf(index)} style={{ animationDelay: `${700 + index * 140}ms` }} />
      ))}
    </svg>
  );
}

interface ScoreProps {
  readonly rules: Rules;
  readonly score: number;
  /** Marks that have just been lost. They are seen to go. */
  readonly wiped?: number;
  /** Only the marks that were won, without the room for those to come. */
  readonly bare?: boolean;
  readonly className?: string;
}

/** A score as its game writes it: a number, marks or stars. */
export function Score({ rules, score, wiped = 0, bare, className }: ScoreProps): ReactElement {
  const t = useMessages();
  if (!scoresInMarks(rules)) return <b className={classes('points', className)}>{t.f.number(score)}</b>;
  const slots = Math.max(score, wiped, bare ? 0 : Math.min(rules.target, MOST_SLOTS));
  return (
    <span className={classes('marks', className)} role="img" aria-label={describeScore(t, rules, score)}>
      {scoresInStars(rules) ? (
        range(slots).map((index) => <Star key={index} className={index < score ? 'won' : 'unwon'} />)
      ) : (
        <Tally count={score} slots={slots} wiped={wiped} />
      )}
    </span>
  );
}
