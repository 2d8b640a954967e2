import { ArrowLeft, House, Info, Menu, Volume2, VolumeX } from 'lucide-react';
import { lazy, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { lowestWins } from '../../engine';
import { changeSettings, useSettings } from '../../store/preferences';
import type { SavedMatch } from '../../store/session';
import { IconButton } from '../parts/controls';
import { useCommands } from '../parts/keys';
import { useMessages } from '../parts/messages';
import { cameFromReview, goBack, goHome } from '../parts/navigation';
import type { Players } from '../parts/players';
import { speak } from '../parts/Speech';
import type { Sheet } from './Sheets';

const Sheets = lazy(() => import('./Sheets'));

interface TopBarProps {
  readonly saved: SavedMatch;
  readonly players: Players;
  /** Further buttons. */
  readonly children?: ReactNode;
}

export function TopBar({ saved, players, children }: TopBarProps): ReactElement {
  const t = useMessages();
  const sound = useSettings((settings) => settings.sound);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [isSecondTry] = useState(() => saved.details.assisted && cameFromReview());
  const { rules, rounds } = saved.match;
  const toggleSound = (): void => changeSettings({ sound: !sound });
  useCommands({
    rules: () => setSheet('rules'),
    help: () => setSheet('keys'),
    sound() {
      toggleSound();
      speak(sound ? t.game.soundOff : t.game.soundOn);
    },
  });

  return (
    <>
      <div className="bar start">
        {isSecondTry ? (
          <IconButton icon={ArrowLeft} label={t.game.toReview} onClick={() => goBack()} />
        ) : (
          <IconButton icon={House} label={t.app.home} onClick={goHome} />
        )}
        <button type="button" className="goal" title={t.game.rulesInForce} onClick={() => setSheet('rules')}>
          <Info size={18} />
          <span className="spoken">{t.game.rulesInForce}: </span>
          <span>
            <b>{t.game.round(Math.max(1, rounds.length))}</b>{' '}
            <span>{(lowestWins(rules) ? t.game.lowWins : t.game.highWins)(rules.target)}</span>
          </span>
        </button>
      </div>
      <div className="bar end">
        {children}
        <IconButton
          icon={sound ? Volume2 : VolumeX}
          label={t.settings.switches.sound}
          aria-pressed={sound}
          onClick={toggleSound}
        />
        <IconButton icon={Menu} label={t.game.menu} onClick={() => setSheet('menu')} />
      </div>
      <Suspense>{sheet && <Sheets sheet={sheet} saved={saved} players={players} onChange={setSheet} />}</Suspense>
    </>
  );
}
