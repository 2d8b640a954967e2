import { Calculator, Lightbulb } from 'lucide-react';
import { lazy, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { formatMove, type Round } from '../../engine';
import type { Picking } from '../board/usePicking';
import type { Answer } from '../coach/HintRequest';
import { classes } from '../kit/classes';
import { IconButton } from '../kit/controls';
import { Sentence } from '../kit/Sentence';
import type { Players } from '../players/players';
import { useMessages, useSpeak } from '../services/app';
import { useCommands } from '../services/keys';
import statusStyles from './status.module.css';
import styles from './advice.module.css';

const HintRequest = lazy(() => import('../coach/HintRequest'));

/** Without an answer, the coach is still at work on this position. */
interface Asked {
  readonly round: Round;
  readonly answer?: Answer;
  readonly showsFigures?: boolean;
}

export interface Asking {
  readonly answer: Answer | undefined;
  /** For as long as its tile is picked. */
  readonly hint: Answer['hint'];
  readonly isWaiting: boolean;
  readonly showsFigures: boolean;
  readonly setAsked: (asked: Asked | null) => void;
}

/** The hint that was asked for in this position. The prompt, the hand and the table all show a part of it. */
export function useAsking(round: Round, { picked }: Picking): Asking {
  const [last, setAsked] = useState<Asked | null>(null);
  const asked = last?.round === round ? last : null;
  const answer = asked?.answer;
  const hint = answer?.hint?.move.tile === picked ? answer.hint : null;
  return { answer, hint, isWaiting: asked !== null && !answer, showsFigures: asked?.showsFigures ?? false, setAsked };
}

interface AdviceProps {
  readonly asking: Asking;
  readonly round: Round;
  readonly players: Players;
  readonly picking: Picking;
  readonly isOffered: boolean;
  /** The prompt, whose place a hint takes. */
  readonly children: ReactNode;
}

/** The hint's button beside the prompt, and its answer for as long as the hinted tile is picked. */
export function Advice({ asking, round, players, picking, isOffered, children }: AdviceProps): ReactElement {
  const t = useMessages();
  const speak = useSpeak();
  const { answer, hint, isWaiting, showsFigures, setAsked } = asking;
  const canAsk = isOffered && picking.playable.size > 0;

  function show(given: Answer | null): void {
    setAsked(given && { round, answer: given });
    if (given?.hint) picking.suggest(given.hint.move);
    if (given) speak(given.text);
  }
  function turnOver(given: Answer): void {
    setAsked({ round, answer: given, showsFigures: !showsFigures });
    speak((!showsFigures && given.figures) || given.text);
  }
  const ask = (): void => void (canAsk && (answer?.hint ? show(answer) : setAsked({ round })));
  useCommands({ hint: ask });

  const hasFailed = answer && !answer.hint && !picking.picked && !picking.misfit;
  const text = isWaiting ? t.game.thinking : (hint ?? hasFailed) && (showsFigures ? answer?.figures : answer?.text);
  return (
    <div className={styles.advice}>
      {text ? (
        <p
          className={classes(statusStyles.prompt, statusStyles.onTurn)}
          data-part="prompt"
          data-hint={hint ? formatMove(hint.move) : undefined}
          data-reason={hint?.reason.code}
        >
          <Sentence>{text}</Sentence>
        </p>
      ) : (
        children
      )}
      {isOffered && !hint && (
        <IconButton icon={Lightbulb} label={t.game.hint} data-action="hint" aria-disabled={!canAsk} onClick={ask} />
      )}
      {hint && answer?.figures && (
        <IconButton
          icon={Calculator}
          label={t.game.figures}
          aria-pressed={showsFigures}
          onClick={() => turnOver(answer)}
        />
      )}
      <Suspense>{isWaiting && <HintRequest round={round} players={players} onAnswer={show} />}</Suspense>
    </div>
  );
}
