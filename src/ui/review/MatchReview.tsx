import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { addLedgers, choicesIn, isComplete, ledgerOf } from '../../coach/ledger';
import { edgeOf } from '../../coach/points';
import { HUMAN, type Round } from '../../engine';
import type { Reviews } from '../../store/coach-reviews';
import type { SavedMatch } from '../../store/session';
import { describeResult } from '../table/words';
import { useAllMessages } from '../parts/all-messages';
import { matchPath, reviewPath } from '../parts/navigation';
import { Page } from '../parts/Page';
import { describeTable, type Players } from '../parts/players';
import { LuckAndSkill, YourChoices } from './Findings';
import { GradeCounts } from './Grades';

interface MatchReviewProps {
  readonly saved: SavedMatch;
  readonly players: Players;
  /** The finished ones. */
  readonly rounds: readonly Round[];
  readonly reviews: Reviews['rounds'];
  readonly progress: ReactNode;
}

/** The way into each round, and the sums over those reviewed so far. They come last, so that no link moves. */
export function MatchReview({ saved, players, rounds, reviews, progress }: MatchReviewProps): ReactElement {
  const t = useAllMessages();
  const { id, match, details } = saved;
  const done = rounds.flatMap((round) => {
    const review = reviews[round.index];
    return review && isComplete(round, review) ? [{ round, review }] : [];
  });

  return (
    <Page title={t.coach.review.title} parent={matchPath(id)}>
      <p className="soft">{describeTable(t, match.rules, details.levels)}</p>
      <section className="card stack">
        <h2>{t.coach.review.rounds}</h2>
        <ol className="review-list">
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
                  <span className="review-edge">
                    <span className="soft">{t.coach.ledger.result}</span> <b>{t.f.signed(edgeOf(round, HUMAN), 1)}</b>
                  </span>
                  <ChevronRight size={18} />
                </a>
              </li>
            );
          })}
        </ol>
      </section>
      {progress}
      {done.length > 0 && (
        <>
          <LuckAndSkill
            ledger={addLedgers(done.map(({ round, review }) => ledgerOf(round, review)))}
            rules={match.rules}
          />
          <YourChoices choices={done.flatMap(({ review }) => choicesIn(review))} />
        </>
      )}
    </Page>
  );
}
