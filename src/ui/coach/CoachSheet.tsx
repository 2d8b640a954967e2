import { ChartLine, ListOrdered, Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SavedMatch } from '../../storage/entry';
import { LinkButton } from '../kit/controls';
import type { Players } from '../players/players';
import { useMessages } from '../services/app';
import { fairPlayPath, reviewPath } from '../services/navigation';
import { AfterRound } from './AfterRound';
import { Help } from './Help';

interface CoachSheetProps {
  readonly saved: SavedMatch;
  readonly players: Players;
  readonly onClose: () => void;
}

/** What the coach offers at the table, beside a hint. */
export function CoachSheet({ saved, players, onClose }: CoachSheetProps): ReactElement {
  const t = useMessages();
  const { id, match, details } = saved;
  const round = match.rounds.at(-1);

  return (
    <>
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
    </>
  );
}
