import { Crown, Flame, type LucideIcon } from 'lucide-react';
import type { FC, ReactElement } from 'react';
import { lowestWins, range, scoresInMarks, type Round, type Rules } from '../../engine';
import type { Messages, Who } from '../../i18n';
import { classes } from '../kit/classes';
import { useMessages } from '../services/app';
import styles from './score.module.css';

const BUNDLE = 5;
const BUNDLE_WIDTH = 26;
const STROKE_GAP = 5;

const NOUGHT_WIDTH = 10;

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

export interface ScoreProps {
  readonly rules: Rules;
  readonly score: number;
  /** Marks that have just been lost. They are seen to go. */
  readonly wiped?: number;
  readonly className?: string;
}

/** How a kind of play writes and says its scores. */
export interface Notation {
  readonly Score: FC<ScoreProps>;
  /** "25 points". */
  readonly say: (t: Messages, rules: Rules, score: number) => string;
  /** What a round added, and the total that it made. */
  readonly sayGain: (t: Messages, added: number, total: number) => string;
  /** The first line of the rules recall. */
  readonly sayGoal: (t: Messages, rules: Rules) => string;
  /** What is said of those who lost the match. */
  readonly sayLoser?: (t: Messages, loser: Who) => string;
  /** Where the score is kept in sight during play, besides the seats. */
  readonly Track?: FC<{ round: Round; scores: readonly number[] }>;
  /** The sign of a won round. */
  readonly signOf: (isBig: boolean) => LucideIcon;
}

const say: Notation['say'] = ({ game: { summary } }, rules, score) =>
  (scoresInMarks(rules) ? summary.marks : summary.points)(score);

function Score({ rules, score, wiped = 0, className }: ScoreProps): ReactElement {
  const t = useMessages();
  return scoresInMarks(rules) ? (
    <span className={classes(styles.marks, className)} data-part="marks" role="img" aria-label={say(t, rules, score)}>
      <Tally count={score} wiped={wiped} />
    </span>
  ) : (
    <b className={className} data-part="points">
      {t.f.digits(score)}
    </b>
  );
}

/** Points are figures, and won rounds are strokes. */
export const USUAL_NOTATION: Notation = {
  Score,
  say,
  sayGain: (t, added, total) => t.game.summary.adds(added, total),
  sayGoal({ options }, rules) {
    if (rules.scoring === 'fives-and-threes') return options.exactWins(rules.target);
    if (lowestWins(rules)) return options.lowWins;
    return scoresInMarks(rules) && !rules.finishes ? options.marksWin : options.highWins;
  },
  signOf: (isBig) => (isBig ? Flame : Crown),
};
