import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { phaseOf, useSession, type SavedMatch } from '../../store/session';
import { classes } from '../parts/classes';
import { useTitle } from '../parts/hooks';
import { useKeys } from '../parts/keys';
import { useMessages } from '../parts/messages';
import type { Players } from '../parts/players';
import { useQuickTap } from './useQuickTap';
import { useAnnouncements } from './useAnnouncements';
import './game.css';

/** What the screen is arranged for. */
export type Stage = 'recall' | 'play' | 'summary' | 'standings';

interface GameFrameProps {
  /** The match as it is drawn, which may be a moment behind the store's. Null while tiles are still missing. */
  readonly shown: SavedMatch | null;
  readonly title: string;
  readonly stage: Stage;
  readonly players: Players;
  readonly className?: string;
  readonly children: ReactNode;
}

/** The screen of an open match or lesson. */
export function GameFrame({ shown, title, stage, players, className, children }: GameFrameProps): ReactElement {
  const t = useMessages();
  const phase = useSession((session) => (session.saved === shown ? phaseOf(session) : 'waiting'));
  const quickTap = useQuickTap();
  const isComplete = shown !== null;
  // Measuring forces the layout of a new scene now, which splits layout and paint into two short tasks.
  useLayoutEffect(() => void document.body.getBoundingClientRect(), [stage, isComplete]);
  useTitle(`${title} · ${t.app.name}`);
  useAnnouncements(players);
  // The focus moves on to the next move, so Enter held down would play the whole match.
  useKeys((event) => event.key === 'Enter' && event.repeat && event.preventDefault());
  return (
    <main className={classes('game', `at-${stage}`, className)} data-phase={phase} onTouchEnd={quickTap}>
      <h1 className="spoken">{title}</h1>
      {children}
    </main>
  );
}
