import { Flag, NotebookPen, TrendingDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { lowestWins, type Rules } from '../../../engine';
import { classes } from '../../kit/classes';
import type { Players } from '../../players/players';
import { Score } from '../../round/Score';
import { describeGoal } from '../../round/words';
import { useMessages } from '../../services/app';
import scoreStyles from '../../round/score.module.css';
import styles from './score-button.module.css';

interface ScoreButtonProps {
  readonly rules: Rules;
  /** Counted from 1. */
  readonly round: number;
  readonly scores: readonly number[];
  readonly players: Players;
  readonly onClick: () => void;
}

/** Opens the score sheet. It bears the two pairs' scores, or else the round, since single players bear their own. */
export function ScoreButton({ rules, round, scores, players, onClick }: ScoreButtonProps): ReactElement {
  const t = useMessages();
  const { game, f } = t;
  const goal = describeGoal(t, rules);
  const Goal = lowestWins(rules) ? TrendingDown : Flag;
  return (
    <button
      type="button"
      className={classes(styles.scoreButton, rules.teams && styles.pairs)}
      data-part="score-button"
      title={game.sheet.title}
      onClick={onClick}
    >
      <span className="spoken">{`${game.sheet.title}: `}</span>
      {rules.teams ? (
        <>
          {scores.map((score, side) => (
            <span key={side} className={styles.pairScore}>
              <span className={players.side(side).you ? scoreStyles.us : scoreStyles.them}>
                {(players.side(side).isTeam ? players.side : players.seat)(side).name}
              </span>{' '}
              <Score rules={rules} score={score} />{' '}
            </span>
          ))}
          <span className={classes(styles.pairScore, styles.pairGoal)} role="img" aria-label={goal}>
            <Goal size={12} />
            <span>{f.digits(rules.target)}</span>
          </span>
        </>
      ) : (
        <>
          <NotebookPen size={18} />
          <span>
            <b>{game.round(round)}</b> <span>{goal}</span>
          </span>
        </>
      )}
    </button>
  );
}
