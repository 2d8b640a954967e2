import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { range } from '../../../engine';
import { classes } from '../../kit/classes';
import { Avatar } from '../../players/Avatar';
import { PLAIN_MATCH } from '../../round/mode';
import { USUAL_NOTATION, type ScoreProps } from '../../round/notation';
import { RulesRecall } from '../../round/RulesRecall';
import { useMessages } from '../../services/messages';
import type { MatchMode, RecallProps } from './BeforeTheDeal';
import { PointingHand } from './PointingHand';
import dealStyles from './deal.module.css';
import styles from './stars.module.css';

/** Stars still to be won are drawn as outlines, but no more of them than fit a seat. */
const MOST_OUTLINES = 5;

function Stars({ rules, score, className }: ScoreProps): ReactElement {
  const label = useMessages().game.summary.stars(score);
  const count = Math.max(score, Math.min(rules.target, MOST_OUTLINES));
  return (
    <span className={classes(styles.stars, className)} data-part="marks" role="img" aria-label={label}>
      {range(count).map((index) => (
        <Star key={index} className={index < score ? styles.won : styles.unwon} />
      ))}
    </span>
  );
}

/** Who plays, and for how many stars. The words are folded away, for whoever sits beside the child. */
function RulesInPictures({ saved: { match }, players }: RecallProps): ReactElement {
  const t = useMessages();
  const { rules } = match;
  return (
    <>
      <div className={styles.table}>
        {range(rules.players).map((seat) => (
          <Avatar key={seat} rules={rules} seat={seat} />
        ))}
      </div>
      <p className={styles.goal}>
        <Stars rules={rules} score={rules.target} />
      </p>
      <details className={dealStyles.fingerprint}>
        <summary>{t.game.rulesInForce}</summary>
        <RulesRecall rules={rules} players={players} />
      </details>
    </>
  );
}

/** For a child who cannot read, and would be lost in any sheet that a stray tap opened. */
export const STARS: MatchMode = {
  ...PLAIN_MATCH,
  look: 'stars',
  settings: { highlight: true, colouredPips: true, tracker: false, scoreSheet: false },
  notation: {
    ...USUAL_NOTATION,
    Score: Stars,
    say: (t, _, score) => t.game.summary.stars(score),
    sayGoal: (t) => t.options.starsWin,
    signOf: () => Star,
  },
  hasSheets: false,
  tileScale: 1.35,
  Pointer: PointingHand,
  Recall: RulesInPictures,
};
