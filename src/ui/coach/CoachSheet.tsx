import { ChartLine, ListOrdered, Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkButton } from '../kit/controls';
import { Dialog } from '../kit/Dialog';
import type { Players } from '../players/players';
import { useMessages, useSession } from '../services/app';
import { fairPlayPath, reviewPath } from '../services/navigation';
import { AfterRound } from './AfterRound';
import { Help } from './Help';

interface CoachSheetProps {
  readonly players: Players;
  readonly onClose: () => void;
}

/** What the coach offers at the table, beside a hint. */
export default function CoachSheet({ players, onClose }: CoachSheetProps): ReactElement | null {
  const t = useMessages();
  const saved = useSession((session) => session.saved);
  if (!saved) return null;
  const { id, match, details } = saved;
  const round = match.rounds.at(-1);

  return (
    <Dialog title={t.coach.title} onClose={onClose}>
      {round && !round.result && <Help round={round} isAssisted={details.assisted} onClose={onClose} />}
      {round?.result && (
        <>
          <LinkButton primary to={reviewPath(id, round.index)} icon={ChartLine}>
            {t.coach.review.thisRound}
          </LinkButton>
          <div>
            <AfterRound saved={saved} round={round} players={players} />
          </div>
        </>
      )}
      <div className="row fill">
        {match.rounds.length > 1 && (
          <LinkButton to={reviewPath(id)} icon={ListOrdered}>
            {round?.result ? t.coach.review.wholeMatch : t.coach.review.earlier}
          </LinkButton>
        )}
        <LinkButton to={fairPlayPath(id, round?.index ?? 0)} icon={Scale}>
          {t.app.screens.fairPlay}
        </LinkButton>
      </div>
    </Dialog>
  );
}
