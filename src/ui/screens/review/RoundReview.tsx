import { ChevronLeft, ChevronRight, Footprints, Scale } from 'lucide-react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { choicesIn, isComplete, ledgerOf, momentsOf, type Review } from '../../../coach/ledger';
import type { Round } from '../../../engine';
import type { SavedMatch } from '../../../storage/entry';
import { AfterRound } from '../../coach/AfterRound';
import { classes } from '../../kit/classes';
import { Button, IconButton, LinkButton } from '../../kit/controls';
import { Page } from '../../kit/Page';
import type { Players } from '../../players/players';
import { useApp, useMessages } from '../../services/app';
import { fairPlayPath, matchPath, replaceWith, reviewPath } from '../../services/navigation';
import { createBookmarks } from './bookmarks';
import { LuckAndSkill } from './Findings';
import { FirstVerdict, Moments } from './Moments';
import { Steps } from './Steps';
import styles from './review.module.css';

function OtherRounds({ saved: { id, match }, index }: { saved: SavedMatch; index: number }): ReactElement | null {
  const { review } = useMessages().coach;
  const isThere = (other: number): boolean => Boolean(match.rounds[other]?.result);
  if (!isThere(1)) return null;
  const leadsTo = (other: number) => ({ disabled: !isThere(other), onClick: () => replaceWith(reviewPath(id, other)) });
  return (
    <>
      <IconButton icon={ChevronLeft} label={review.previousRound} {...leadsTo(index - 1)} />
      <IconButton icon={ChevronRight} label={review.nextRound} {...leadsTo(index + 1)} />
    </>
  );
}

interface RoundReviewProps {
  readonly saved: SavedMatch;
  readonly players: Players;
  readonly round: Round;
  /** As far as it has come. */
  readonly review: Review | null;
  readonly progress: ReactNode;
  readonly apartAt?: string | undefined;
}

/** It opens on the moments that mattered, and the round move by move is one press away. */
export function RoundReview({ saved, players, round, review, progress, apartAt }: RoundReviewProps): ReactElement {
  const t = useMessages();
  const bookmarks = useApp().part(createBookmarks);
  const address = reviewPath(saved.id, round.index);
  // Null shows the moments. It is remembered, so that Back from "Try again" returns to the same move.
  const [step, setStep] = useState(bookmarks.get(address) ?? null);
  useEffect(() => void bookmarks.set(address, step), [bookmarks, address, step]);
  const shared = { saved, players, round };
  const isDone = review && isComplete(round, review);
  const choices = (review ? choicesIn(review) : []).map((choice) => ({ ...choice, round }));

  function turnTo(to: number | null): void {
    setStep(to);
    window.scrollTo(0, 0);
    // The button that was pressed goes, and must not take the focus with it.
    document.querySelector('h1')?.focus();
  }

  return (
    <Page
      wide={step === null}
      className={step === null ? styles.overview : styles.review}
      title={t.coach.review.ofRound(round.index + 1)}
      parent={apartAt ?? matchPath(saved.id)}
      tools={<OtherRounds saved={saved} index={round.index} />}
    >
      {step === null ? (
        <>
          <Button icon={Footprints} onClick={() => turnTo(0)}>
            {t.coach.moments.steps}
          </Button>
          {progress}
          {isDone || momentsOf(choices).length > 0 ? (
            <Moments saved={saved} players={players} choices={choices} onShow={({ index }) => turnTo(index + 1)} />
          ) : (
            choices[0] && <FirstVerdict {...choices[0]} />
          )}
          {isDone && (
            <div className={styles.sums}>
              <LuckAndSkill ledger={ledgerOf(round, review)} rules={round.rules} />
              <div className={classes('card', styles.folds)}>
                <AfterRound {...shared} />
                {!apartAt && (
                  <LinkButton to={fairPlayPath(saved.id, round.index)} icon={Scale}>
                    {t.app.screens.fairPlay}
                  </LinkButton>
                )}
              </div>
            </div>
          )}
        </>
      ) : (
        <Steps
          {...shared}
          review={review}
          progress={progress}
          step={step}
          onStep={setStep}
          onLeave={() => turnTo(null)}
        />
      )}
    </Page>
  );
}
