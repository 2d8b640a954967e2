import type { ReactElement, ReactNode } from 'react';
import { phaseOf, useSession } from '../../store/session';
import { classes } from '../parts/classes';
import { useTitle } from '../parts/hooks';
import { useKeys } from '../parts/keys';
import { useMessages } from '../parts/messages';
import type { Players } from '../parts/players';
import { quickTap } from './quick-tap';
import { useAnnouncements } from './useAnnouncements';
import './game.css';

/** What the screen is arranged for. */
export type Stage = 'recall' | 'play' | 'summary' | 'standings';

interface GameFrameProps {
  readonly title: string;
  readonly stage: Stage;
  readonly players: Players;
  readonly className?: string;
  readonly children: ReactNode;
}

/** The screen of an open match or lesson. */
export function GameFrame({ title, stage, players, className, children }: GameFrameProps): ReactElement {
  const t = useMessages();
  const due = useSession(phaseOf);
  const phase = stage === 'recall' && due !== 'rules' ? 'waiting' : due;
  useTitle(`${title} · ${t.app.name}`);
  useAnnouncements(players);
  // The focus follows the game, so Enter held down would play it all away.
  useKeys((event) => event.key === 'Enter' && event.repeat && event.preventDefault());
  return (
    <main className={classes('game', `at-${stage}`, className)} data-phase={phase} onTouchEnd={quickTap}>
      <h1 className="spoken">{title}</h1>
      {children}
    </main>
  );
}
