import { Lightbulb, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { HUMAN, isPlacement, liveRound, seatView, type Round } from '../../engine';
import { askHint } from '../../store/coach-client';
import { canTakeBack, markAssisted, takeBack, useSession } from '../../store/session';
import type { Hint } from '../table/usePicking';
import { Button } from '../parts/controls';
import { useAllMessages } from '../parts/all-messages';
import type { Players } from '../parts/players';
import { useOnce } from '../parts/useOnce';
import { describeHint } from './words';

interface HelpProps {
  readonly round: Round;
  readonly isAssisted: boolean;
  readonly players: Players;
  readonly onHint: (hint: Hint) => void;
  readonly onClose: () => void;
}

/** Settles once no move is on its way to the disk, since the store declines a change until then. */
async function whenSaved(): Promise<void> {
  while (useSession.getState().saving) {
    await new Promise<void>((resolve) => {
      const stop = useSession.subscribe(() => resolve(stop()));
    });
  }
}

/** The two kinds of help that mark a match as assisted. */
export function Help({ round, isAssisted, players, onHint, onClose }: HelpProps): ReactElement {
  const t = useAllMessages();
  const words = t.coach.hint;
  const [state, setState] = useState<'ready' | 'thinking' | 'failed'>('ready');
  const view = seatView(round, HUMAN);
  const canHint = view.legal.some(isPlacement);

  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  const hint = useOnce(async () => {
    setState('thinking');
    const found = await askHint(view);
    setState(found ? 'ready' : 'failed');
    // A hint that is never shown marks nothing.
    if (!found || !isOpen.current) return;
    // Nor does one that names the only move.
    const helps = view.legal.length > 1;
    if (helps) await markAssisted();
    const { saved } = useSession.getState();
    if (!saved || (helps && !saved.details.assisted) || liveRound(saved.match) !== round) return;
    onHint({ round, move: found.move, text: describeHint(t, players, found) });
    onClose();
  });

  const undo = useOnce(async () => {
    await whenSaved();
    await takeBack();
    const now = useSession.getState().saved?.match.rounds.at(-1);
    if (now && !now.result) onClose();
  });

  return (
    <div className="coach-section">
      <div className="coach-buttons">
        <Button primary icon={Lightbulb} disabled={!canHint} onClick={hint}>
          {{ ready: words.ask, thinking: words.thinking, failed: t.coach.askAgain }[state]}
        </Button>
        <Button icon={Undo2} disabled={!canTakeBack(round)} onClick={undo}>
          {words.takeBack}
        </Button>
      </div>
      {state === 'failed' && <p role="alert">{t.coach.failed}</p>}
      <p className="soft">
        {!canHint && <span>{`${words.notNow} `}</span>}
        <span>{isAssisted ? words.marked : words.marks}</span>
      </p>
    </div>
  );
}
