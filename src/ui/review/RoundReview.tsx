import { ChevronLeft, ChevronRight, Eye, EyeOff, Lightbulb, RotateCcw } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { choicesIn, isComplete, ledgerOf, type Review } from '../../coach/ledger';
import { applyMove, rewind, type Placement, type Round } from '../../engine';
import { retryFrom } from '../../store/new-match';
import type { SavedMatch } from '../../store/session';
import { AfterRound } from '../coach/AfterRound';
import { nameMove } from '../coach/words';
import { Button, IconButton } from '../parts/controls';
import { useAllMessages } from '../parts/all-messages';
import { goTo, matchPath, replaceWith, reviewPath } from '../parts/navigation';
import { Page } from '../parts/Page';
import type { Players } from '../parts/players';
import { Sentence } from '../parts/Sentence';
import { useServices } from '../parts/services';
import { useOnce } from '../parts/useOnce';
import { Board } from './Board';
import { LuckAndSkill, YourChoices } from './Findings';
import { GradeMark } from './Grades';
import { Graph } from './Graph';
import { ChoiceList, GraphTable } from './Moves';
import { Stepper } from './Stepper';
import { storyAt, type Story } from './story';

function OtherRounds({ saved: { id, match }, index }: { saved: SavedMatch; index: number }): ReactElement | null {
  const { review } = useAllMessages().coach;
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

function Caption({ story, children }: { story: Story; children: ReactNode }): ReactElement {
  const { grades } = useAllMessages().coach.verdict;
  const { event, verdict, remarks } = story;
  return (
    <div className="card review-caption">
      <p className="review-event">
        {verdict && (
          <b className={`review-grade ${verdict.grade}`}>
            <GradeMark grade={verdict.grade} />
            <span>{grades[verdict.grade]}</span>
          </b>
        )}{' '}
        <Sentence>{event}</Sentence>
      </p>
      {remarks.length > 0 && (
        <p className="soft">
          <Sentence>{remarks.join(' ')}</Sentence>
        </p>
      )}
      {children}
    </div>
  );
}

interface RoundReviewProps {
  readonly saved: SavedMatch;
  readonly players: Players;
  readonly round: Round;
  /** As far as it has come. */
  readonly review: Review | null;
  readonly progress: ReactNode;
}

export function RoundReview({ saved, players, round, review, progress }: RoundReviewProps): ReactElement {
  const t = useAllMessages();
  const { speech, memory } = useServices();
  const words = t.coach.review;
  const address = reviewPath(saved.id, round.index);
  const [{ step, showsBetter }, show] = useState({ step: Number(memory.get(address) ?? 0), showsBetter: false });
  // Back from "Try again" returns to the same move.
  useEffect(() => void memory.set(address, step), [memory, address, step]);
  const [showsHands, setShowsHands] = useState(round.rules.openHands);
  const slider = useRef<HTMLInputElement>(null);
  const moves = round.history.length;
  const story = storyAt(t, players, round, review, step);
  const better = story.verdict?.better;
  const instead = showsBetter ? review?.verdicts[step - 1]?.better : null;
  const position = useMemo(
    () => (instead ? applyMove(rewind(round, step - 1), instead) : rewind(round, step)),
    [round, step, instead],
  );
  const choices = review ? choicesIn(review) : [];
  const retry = useOnce(async () => goTo(matchPath(await retryFrom(saved, round.index, step - 1))));

  const slideTo = (to: number): void => show({ step: to, showsBetter: false });
  function stepTo(to: number): void {
    // The caption's buttons go with their step, and must not take the focus with them.
    if (document.activeElement?.closest('.review-caption')) slider.current?.focus();
    slideTo(to);
    if (document.activeElement !== slider.current) speech.speak(storyAt(t, players, round, review, to).spoken);
  }
  function toggleBetter(move: Placement): void {
    show({ step, showsBetter: !showsBetter });
    speech.speak(showsBetter ? story.event : t.coach.verdict.better(nameMove(t, move)));
  }
  function jumpTo(to: number): void {
    slideTo(to);
    window.scrollTo(0, 0);
    slider.current?.focus();
  }

  return (
    <Page
      className="review"
      title={words.ofRound(round.index + 1)}
      parent={matchPath(saved.id)}
      tools={<OtherRounds saved={saved} index={round.index} />}
    >
      <Board position={position} players={players} showsHands={showsHands} />
      <div className="review-side stack">
        <div className="review-controls">
          <p className="review-reading">
            <span>{words.position(step, moves)}</span> <span>{!instead && story.expected}</span>
          </p>
          <Graph ref={slider} review={review} moves={moves} step={step} valueText={story.spoken} onStep={slideTo} />
          <Stepper step={step} moves={moves} stops={choices.map(({ index }) => index + 1)} onStep={stepTo}>
            <IconButton
              icon={showsHands ? Eye : EyeOff}
              label={words.showHands}
              aria-pressed={showsHands}
              onClick={() => setShowsHands(!showsHands)}
            />
          </Stepper>
          <Caption story={story}>
            {better && (
              <div className="coach-buttons">
                <Button icon={Lightbulb} aria-pressed={showsBetter} onClick={() => toggleBetter(better)}>
                  {t.coach.verdict.showBetter}
                </Button>
                <Button primary icon={RotateCcw} onClick={retry}>
                  {t.coach.verdict.retry}
                </Button>
              </div>
            )}
          </Caption>
        </div>
        {progress}
        {review && isComplete(round, review) && (
          <>
            <LuckAndSkill ledger={ledgerOf(round, review)} rules={round.rules} />
            <YourChoices choices={choices}>
              <ChoiceList round={round} review={review} players={players} onStep={jumpTo} />
            </YourChoices>
          </>
        )}
        <div className="card review-folds">
          {review && <GraphTable round={round} review={review} players={players} />}
          <AfterRound saved={saved} round={round} players={players} />
        </div>
      </div>
    </Page>
  );
}
