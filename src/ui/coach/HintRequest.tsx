import { Lightbulb } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import type { Hint } from '../../coach/advice';
import { HUMAN, legalMoves, seatView, type Round } from '../../engine';
import { askHint } from '../../store/coach-client';
import { isInstant } from '../../store/pace';
import { markAssisted, useSession } from '../../store/session';
import { useAllMessages } from '../parts/all-messages';
import { Button } from '../parts/controls';
import { Dialog } from '../parts/Dialog';
import type { Players } from '../parts/players';
import { useServices } from '../parts/services';
import { describeHint } from './words';

export interface Answer {
  /** Null if the coach has failed, which the text then says. */
  readonly hint: Hint | null;
  readonly text: string;
}

interface HintRequestProps {
  readonly round: Round;
  readonly players: Players;
  /** Null if the player thinks better of it. */
  readonly onAnswer: (answer: Answer | null) => void;
}

const WARNED = 'hint-warning';

const isAssisted = (): boolean => Boolean(useSession.getState().saved?.details.assisted);

/** Fetches one hint while it is mounted. The first in a visit that would mark a match asks before it does. */
export default function HintRequest({ round, players, onAnswer }: HintRequestProps): ReactElement | null {
  const t = useAllMessages();
  const words = t.coach.hint;
  const { memory } = useServices();
  // Naming the only move is no help.
  const helps = legalMoves(round).length > 1;
  const [isWarning, setWarning] = useState(() => helps && !isAssisted() && !isInstant() && !memory.has(WARNED));

  const answer = useEffectEvent((hint: Hint | null) =>
    onAnswer({ hint, text: hint ? describeHint({ t, players, rules: round.rules }, hint) : words.failed }),
  );
  useEffect(() => {
    if (isWarning) return;
    const mounted = new AbortController();
    const isWanted = (): boolean => !mounted.signal.aborted;
    void askHint(seatView(round, HUMAN)).then(async (hint) => {
      // A hint that is never shown marks nothing, and one that could not be marked is not shown.
      if (hint && helps && isWanted()) await markAssisted();
      if (isWanted()) answer(helps && !isAssisted() ? null : hint);
    });
    return () => mounted.abort();
  }, [round, helps, isWarning]);

  function accept(): void {
    memory.set(WARNED, true);
    setWarning(false);
  }

  if (!isWarning) return null;
  return (
    <Dialog title={t.game.hint} onClose={() => onAnswer(null)}>
      <p>{words.warning}</p>
      <Button primary icon={Lightbulb} onClick={accept}>
        {words.accept}
      </Button>
    </Dialog>
  );
}
