import { ChevronRight, ListOrdered } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { addLedgers, choicesIn, isComplete, ledgerOf, meanLedger } from '../../../coach/ledger';
import { resultOf, unitOf } from '../../../coach/unit';
import { HUMAN, type Round } from '../../../engine';
import type { Reviews } from '../../../state/coach-reviews';
import type { SavedMatch } from '../../../storage/entry';
import { Fold } from '../../coach/Fold';
import { classes } from '../../kit/classes';
import { Page } from '../../kit/Page';
import { describeTable, type Players } from '../../players/players';
import { describeResult } from '../../round/words';
import { useApp, useMessages } from '../../services/app';
import { goTo, matchPath, reviewPath } from '../../services/navigation';
import { createBookmarks } from './bookmarks';
import { LuckAndSkill, YourChoices } from './Findings';
import { GradeCounts } from './Grades';
import { Moments, type ChoiceIn } from './Moments';
import styles from './review.module.css';

interface MatchReviewProps {
  readonly saved: SavedMatch;
  readonly players: Players;
  /** The finished ones. */
  readonly rounds: readonly Round[];
  readonly reviews: Reviews['rounds'];
  readonly progress: ReactNode;
}

/** The way into each round, and then what mattered in the match. That comes last, so that no link moves. */
export function MatchReview({ saved, players, rounds, reviews, progress }: MatchReviewProps): ReactElement {
  const t = useMessages();
  const { id, match, details } = saved;
  const done = rounds.flatMap((round) => {
    const review = reviews[round.index];
    return review && isComplete(round, review) ? [{ round, review }] : [];
  });
  const choices = done.flatMap(({ round, review }) => choicesIn(review).map((choice) => ({ ...choice, round })));
  const inPoints = unitOf(match.rules) === 'points';
  const ledger =
    done.length === rounds.length &&
    (inPoints ? addLedgers : meanLedger)(done.map(({ round, review }) => ledgerOf(round, review)));
  const bookmarks = useApp().part(createBookmarks);

  function show({ round, index }: ChoiceIn): void {
    bookmarks.set(reviewPath(id, round.index), index + 1);
    goTo(reviewPath(id, round.index));
  }

  return (
    <Page title={t.coach.review.title} parent={matchPath(id)} wide className={styles.overview}>
      <p className="soft">{describeTable(t, match.rules, details.levels)}</p>
      <div className={classes('card', styles.folds)}>
        <Fold icon={ListOrdered} title={t.coach.review.rounds}>
          <ol className={classes(styles.list, styles.rounds)}>
            {rounds.map((round) => {
              const review = reviews[round.index];
              return (
                <li key={round.index}>
                  <a href={`#${reviewPath(id, round.index)}`}>
                    <span>
                      <b>{t.game.round(round.index + 1)}</b>{' '}
                      <span className="soft">
                        {round.result && describeResult(t, players, round, round.result).headline}
                      </span>{' '}
                      <GradeCounts choices={review ? choicesIn(review) : []} />
                    </span>
                    {inPoints && (
                      <span className={styles.edge}>
                        <span className="soft">{t.coach.ledger.result}</span>{' '}
                        <b>{t.f.signed(resultOf(round, HUMAN), 1)}</b>
                      </span>
                    )}
                    <ChevronRight size={18} />
                  </a>
                </li>
              );
            })}
          </ol>
        </Fold>
      </div>
      {progress}
      {ledger && (
        <>
          <Moments saved={saved} players={players} choices={choices} onShow={show} />
          <div className={styles.sums}>
            <LuckAndSkill ledger={ledger} rules={match.rules} />
            <YourChoices choices={choices} rules={match.rules} cost={-ledger.mistakes} />
          </div>
        </>
      )}
    </Page>
  );
}
