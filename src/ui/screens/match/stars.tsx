import { Play, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { at, range, scoresOf, seatsOf, sidesOf } from '../../../engine';
import { facesOf, nextAnimal, prizeOf } from '../../../progress/animals';
import { summarise } from '../../../storage/summary';
import { classes } from '../../kit/classes';
import { Button } from '../../kit/controls';
import { Avatar } from '../../players/Avatar';
import { firstName, levelName } from '../../players/players';
import { Portrait } from '../../players/Portrait';
import { Finale } from '../../round/Finale';
import { PLAIN_MATCH } from '../../round/mode';
import { USUAL_NOTATION, type ScoreProps } from '../../round/notation';
import { RulesRecall } from '../../round/RulesRecall';
import { SideRow, Sides } from '../../round/SideRow';
import { describeWinners } from '../../round/words';
import { useApp, useMessages, useProgress } from '../../services/app';
import { matchPath, replaceWith, STARS_PATH } from '../../services/navigation';
import type { MatchMode, RecallProps } from './BeforeTheDeal';
import { PointingHand } from './PointingHand';
import type { StandingsProps } from './Standings';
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
      <details className={dealStyles.folded}>
        <summary>{t.game.rulesInForce}</summary>
        <RulesRecall rules={rules} players={players} />
      </details>
    </>
  );
}

/** Who won, the face that the win has earned, and the way to the next match. */
function Prize({ saved, moment, players }: StandingsProps): ReactElement {
  const t = useMessages();
  const { newMatches } = useApp();
  const prizes = useProgress((progress) => progress.prizes);
  const { rules } = saved.match;
  const summary = summarise(saved);
  const animal = saved.details.levels[1] ?? nextAnimal(prizes);
  const member = summary && prizeOf(summary) ? Math.max(0, facesOf(prizes, animal) - 1) : null;
  const next = member === null ? animal : nextAnimal(prizes);
  const goOn = async (): Promise<void> =>
    replaceWith(matchPath(await (member === null ? newMatches.rematch(saved) : newMatches.startStars(next))));
  const actions = (
    <Button
      primary
      className={styles.next}
      data-action="rematch"
      aria-label={t.opponents.playWith(levelName(t, next))}
      onPress={goOn}
    >
      <Portrait level={next} />
      <Play />
    </Button>
  );
  return (
    <Finale rules={rules} moment={moment} headline={describeWinners(t, players, moment.winners)} actions={actions}>
      {member !== null && (
        <span
          className={styles.prize}
          data-part="prize"
          role="img"
          aria-label={t.opponents.joins(firstName(t, animal, member))}
        >
          <Star />
          <Portrait level={animal} member={member} mood="pleased" />
        </span>
      )}
      <Sides isMany>
        {sidesOf(rules).map((side) => (
          <SideRow
            key={side}
            hasWon={moment.winners.includes(side)}
            head={seatsOf(rules, side).map((seat) => (
              <Avatar key={seat} rules={rules} seat={seat} />
            ))}
            points={<Stars rules={rules} score={at(scoresOf(saved.match), side)} />}
          />
        ))}
      </Sides>
    </Finale>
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
  showsEndFaces: true,
  home: STARS_PATH,
  Recall: RulesInPictures,
  Standings: Prize,
};
