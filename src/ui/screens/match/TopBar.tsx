import { ArrowLeft, GraduationCap, House, Info, Menu } from 'lucide-react';
import { lazy, memo, Suspense, useState, type FC } from 'react';
import type { Rules } from '../../../engine';
import { IconButton } from '../../kit/controls';
import type { Players } from '../../players/players';
import { Bars } from '../../round/Frame';
import { useMode } from '../../round/mode';
import { SoundSwitch } from '../../round/SoundSwitch';
import { useMessages } from '../../services/app';
import { useCommands } from '../../services/keys';
import { cameFromReview, goBack, goHome, returnTo } from '../../services/navigation';
import { ScoreButton } from './ScoreButton';
import type { Sheet } from './Sheets';

const Sheets = lazy(() => import('./Sheets'));

interface TopBarProps {
  readonly rules: Rules;
  /** Counted from 1. */
  readonly round: number;
  readonly scores: readonly number[];
  readonly isAssisted: boolean;
  readonly players: Players;
}

/** Only a score changes it. Its sheets follow the match themselves, while they are open. */
export const TopBar: FC<TopBarProps> = memo(function TopBar({
  rules,
  round,
  scores,
  isAssisted,
  players,
}: TopBarProps) {
  const t = useMessages();
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [isSecondTry] = useState(() => isAssisted && cameFromReview());
  const { hasSheets, home } = useMode();
  useCommands({
    rules: () => setSheet('rules'),
    help: () => setSheet('keys'),
    coach: () => hasSheets && setSheet('coach'),
  });

  return (
    <>
      <Bars
        start={
          <>
            {isSecondTry ? (
              <IconButton icon={ArrowLeft} label={t.game.toReview} data-action="back" onClick={() => goBack()} />
            ) : (
              <IconButton
                icon={House}
                label={t.app.home}
                data-action="back"
                onClick={home ? () => returnTo(home) : goHome}
              />
            )}
            {hasSheets && (
              <ScoreButton
                rules={rules}
                round={round}
                scores={scores}
                players={players}
                onClick={() => setSheet('scores')}
              />
            )}
          </>
        }
        end={
          <>
            {hasSheets && <IconButton icon={Info} label={t.game.rulesInForce} onClick={() => setSheet('rules')} />}
            {hasSheets && <IconButton icon={GraduationCap} label={t.game.coach} onClick={() => setSheet('coach')} />}
            <SoundSwitch />
            {hasSheets && <IconButton icon={Menu} label={t.game.menu} onClick={() => setSheet('menu')} />}
          </>
        }
      />
      <Suspense>{sheet && <Sheets sheet={sheet} players={players} onChange={setSheet} />}</Suspense>
    </>
  );
});
