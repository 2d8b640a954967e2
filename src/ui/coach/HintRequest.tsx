import { Lightbulb } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import type { Hint } from '../../coach/advice';
import { tilesShowing } from '../../coach/evidence';
import { giveSameGame, HUMAN, isPlacement, legalMoves, seatView, type Round, type Tile } from '../../engine';
import { Button } from '../kit/controls';
import { Dialog } from '../kit/Dialog';
import type { Players } from '../players/players';
import { useApp, useMessages } from '../services/app';
import { describeFigures, describeHint } from './words';

export interface Answer {
  /** Null if the coach has failed, which the text then says. */
  readonly hint: Hint | null;
  readonly text: string;
  /** The counts behind the reason, if it rests on any. */
  readonly figures?: string | null;
  /** The tiles that show the reason. */
  readonly tiles?: readonly Tile[];
}

interface HintRequestProps {
  readonly round: Round;
  readonly players: Players;
  /** Null if the player thinks better of it. */
  readonly onAnswer: (answer: Answer | null) => void;
}

/** Once a visit is enough. */
const createWarnings = (): Set<'hint'> => new Set();

/** Fetches one hint while it is mounted. The first in a visit that would mark a match asks before it does. */
export default function HintRequest({ round, players, onAnswer }: HintRequestProps): ReactElement | null {
  const t = useMessages();
  const words = t.coach.hint;
  const { clock, coach, session, part } = useApp();
  const warned = part(createWarnings);
  const isAssisted = (): boolean => Boolean(session.sessionStore.getState().saved?.details.assisted);
  // Naming the only move is no help, and a tile that fits two equal ends is one move.
  const places = legalMoves(round).filter(isPlacement);
  const helps = new Set(places.map(({ tile }) => tile)).size > 1 || !giveSameGame(round, places);
  const [isWarning, setWarning] = useState(() => helps && !isAssisted() && !clock.isInstant && !warned.has('hint'));

  const answer = useEffectEvent((hint: Hint | null, signal: AbortSignal) => {
    if (signal.aborted) return;
    if (hint && helps && hint.reason.code !== 'only') session.markAssisted();
    if (!hint) return onAnswer({ hint, text: words.failed });
    const setting = { t, players, rules: round.rules };
    onAnswer({
      hint,
      text: describeHint(setting, hint),
      figures: describeFigures(setting, hint),
      tiles: tilesShowing(round, hint),
    });
  });
  useEffect(() => {
    if (isWarning) return;
    const mounted = new AbortController();
    void coach.askHint(seatView(round, HUMAN)).then((hint) => answer(hint, mounted.signal));
    return () => mounted.abort();
  }, [coach, round, isWarning]);

  function accept(): void {
    warned.add('hint');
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
