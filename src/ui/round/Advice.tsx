import { Lightbulb } from 'lucide-react';
import { lazy, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { formatMove, type Round } from '../../engine';
import type { Picking } from '../board/usePicking';
import type { Answer } from '../coach/HintRequest';
import { classes } from '../kit/classes';
import { IconButton } from '../kit/controls';
import { Sentence } from '../kit/Sentence';
import type { Players } from '../players/players';
import { useSpeak } from '../services/app';
import { useCommands } from '../services/keys';
import { useMessages } from '../services/messages';
import statusStyles from './status.module.css';
import styles from './advice.module.css';

const HintRequest = lazy(() => import('../coach/HintRequest'));

interface AdviceProps {
  readonly round: Round;
  readonly players: Players;
  readonly picking: Picking;
  readonly isOffered: boolean;
  /** The prompt, whose place a hint takes. */
  readonly children: ReactNode;
}

/** The hint's button beside the prompt, and its answer for as long as the hinted tile is picked. */
export function Advice({ round, players, picking, isOffered, children }: AdviceProps): ReactElement {
  const t = useMessages();
  const speak = useSpeak();
  // Without an answer, the coach is still at work on this position.
  const [asked, setAsked] = useState<{ round: Round; answer?: Answer } | null>(null);
  const answer = asked?.round === round ? asked.answer : undefined;
  const isWaiting = asked?.round === round && !answer;
  const canAsk = isOffered && picking.playable.size > 0;

  function show(given: Answer | null): void {
    setAsked(given && { round, answer: given });
    if (given?.hint) picking.suggest(given.hint.move);
    if (given) speak(given.text);
  }
  const ask = (): void => void (canAsk && (answer?.hint ? show(answer) : setAsked({ round })));
  useCommands({ hint: ask });

  const hint = answer?.hint?.move.tile === picking.picked ? answer.hint : null;
  const hasFailed = answer && !answer.hint && !picking.picked && !picking.misfit;
  const text = isWaiting ? t.game.thinking : (hint ?? hasFailed) && answer?.text;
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
      <Suspense>{isWaiting && <HintRequest round={round} players={players} onAnswer={show} />}</Suspense>
    </div>
  );
}
