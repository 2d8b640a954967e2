import { CircleHelp, Eye, EyeOff, Lightbulb, RotateCcw, Sparkles } from 'lucide-react';
import { useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { choicesIn, isComplete, type Review } from '../../../coach/ledger';
import { applyMove, HUMAN, rewind, type Placement, type Round } from '../../../engine';
import type { SavedMatch } from '../../../storage/entry';
import { nameMove } from '../../coach/words';
import { classes } from '../../kit/classes';
import { Button, IconButton } from '../../kit/controls';
import { Paragraph, Sentence } from '../../kit/Sentence';
import { useOnce } from '../../kit/useOnce';
import type { Players } from '../../players/players';
import { useApp, useMessages } from '../../services/app';
import { goTo, matchPath } from '../../services/navigation';
import { YourChoices } from './Findings';
import { GradeLabel } from './Grades';
import { Graph } from './Graph';
import { ChoiceList, GraphTable } from './Moves';
import { Position } from './Position';
import { Stepper } from './Stepper';
import { storyAt, type Story } from './story';
import { useWhy } from './useWhy';
import styles from './review.module.css';

function Caption({ story, children }: { story: Story; children: ReactNode }): ReactElement {
  const { coach, game } = useMessages();
  const { grades } = coach.verdict;
  const { event, verdict, remarks, figures } = story;
  return (
    <div className={classes('card', styles.caption)}>
      <p className={styles.event}>
        {verdict && <GradeLabel grade={verdict.grade} text={grades[verdict.grade]} />} <Sentence>{event}</Sentence>
      </p>
      {remarks.length > 0 && <Paragraph className="soft">{remarks.join(' ')}</Paragraph>}
      {children}
      {figures && (
        <details className="soft">
          <summary>{game.figures}</summary>
          <Sentence>{figures}</Sentence>
        </details>
      )}
    </div>
  );
}

interface StepsProps {
  readonly saved: SavedMatch;
  readonly players: Players;
  readonly round: Round;
  /** As far as it has come. */
  readonly review: Review | null;
  readonly progress: ReactNode;
  readonly step: number;
  readonly onStep: (step: number) => void;
  readonly onLeave: () => void;
}

/** A round move by move. */
export function Steps({ saved, players, round, review, progress, step, onStep, onLeave }: StepsProps): ReactElement {
  const t = useMessages();
  const { newMatches, speech } = useApp();
  const words = t.coach.review;
  const [showsBetter, setShowsBetter] = useState(false);
  const mover = round.history[step - 1]?.seat ?? HUMAN;
  const why = useWhy(round, players, step - 1);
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
  const retry = useOnce(async () => goTo(matchPath(await newMatches.retryFrom(saved, round.index, step - 1))));

  function slideTo(to: number): void {
    setShowsBetter(false);
    onStep(to);
  }
  function stepTo(to: number): void {
    // The caption's buttons go with their step, and must not take the focus with them.
    if (document.activeElement?.closest(`.${styles.caption}`)) slider.current?.focus();
    slideTo(to);
    if (document.activeElement !== slider.current) speech.speak(storyAt(t, players, round, review, to).spoken);
  }
  function toggleBetter(move: Placement): void {
    setShowsBetter(!showsBetter);
    speech.speak(showsBetter ? story.event : t.coach.verdict.better(nameMove(t, move)));
  }
  function jumpTo(to: number): void {
    slideTo(to);
    window.scrollTo(0, 0);
    slider.current?.focus();
  }

  return (
    <>
      <Position
        position={position}
        players={players}
        shows={(seat) => showsHands || (seat === mover && why.text !== null)}
      />
      <div className={classes('stack', styles.side)}>
        <div className={styles.controls}>
          <p className={styles.reading}>
            <span>{words.position(step, moves)}</span> <span>{!instead && story.expected}</span>
          </p>
          <Graph
            ref={slider}
            rules={round.rules}
            review={review}
            moves={moves}
            step={step}
            valueText={story.spoken}
            onStep={slideTo}
          />
          <Stepper step={step} moves={moves} stops={choices.map(({ index }) => index + 1)} onStep={stepTo}>
            {!round.rules.openHands && (
              <IconButton
                icon={showsHands ? Eye : EyeOff}
                label={words.showHands}
                aria-pressed={showsHands}
                onClick={() => setShowsHands(!showsHands)}
              />
            )}
          </Stepper>
          <Caption story={story}>
            {why.text && <Paragraph>{why.text}</Paragraph>}
            {mover !== HUMAN && (
              <Button icon={CircleHelp} onClick={() => void why.ask()}>
                {t.coach.why.ask}
              </Button>
            )}
            {better && (
              <div className="row fill">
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
        <Button icon={Sparkles} onClick={onLeave}>
          {t.coach.moments.title}
        </Button>
        {review && isComplete(round, review) && (
          <YourChoices choices={choices} rules={round.rules}>
            <ChoiceList round={round} review={review} players={players} onStep={jumpTo} />
          </YourChoices>
        )}
        {review && (
          <div className={classes('card', styles.folds)}>
            <GraphTable round={round} review={review} players={players} />
          </div>
        )}
      </div>
    </>
  );
}
