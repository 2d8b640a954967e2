import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { scoresInStars } from '../../engine';
import { phaseOf } from '../../state/session';
import type { SavedMatch } from '../../storage/entry';
import type { Players } from '../players/players';
import { useEntrance, useSession } from '../services/app';
import { useKeys } from '../services/keys';
import { useMessages } from '../services/messages';
import { useTitle } from '../services/viewport';
import { Frame } from './Frame';
import { LandingContext, useLanding } from './landing';
import { momentOfRound, type Moment } from './outcome';
import { PointingHand } from './PointingHand';
import { useAnnouncements } from './useAnnouncements';
import { useMoment } from './useMoment';
import { useQuickTap } from './useQuickTap';
import styles from './moments.module.css';

interface GameFrameProps {
  /** The match as it is drawn, which may be a moment behind the store's. */
  readonly shown: SavedMatch;
  /** Its tiles are still missing. */
  readonly isDealing?: boolean;
  /** The ending that follows the last round's summary, once that is on the screen. */
  readonly finale?: Moment | null;
  readonly title: string;
  readonly players: Players;
  readonly look?: string;
  readonly children: ReactNode;
}

/** The screen of an open match, of the guided round or of the day's deal. */
export function GameFrame(props: GameFrameProps): ReactElement {
  const { shown, isDealing, finale, title, players, look, children } = props;
  const t = useMessages();
  const screen = useEntrance('table');
  const round = shown.match.rounds.at(-1);
  const isLanding = useLanding(round);
  const phase = useSession((session) =>
    session.saved === shown && !isDealing && !isLanding ? phaseOf(session) : 'waiting',
  );
  const quickTap = useQuickTap();
  const ofRound = round?.result ? momentOfRound(round, round.result) : null;
  const moment = isLanding ? null : (finale ?? ofRound);
  const stage = finale ? 'standings' : moment ? 'summary' : round ? 'play' : 'recall';
  const isStars = scoresInStars(shown.match.rules);
  // A new scene is built in slices, so its last slice has time for the layout, which would make its first frame long.
  useLayoutEffect(() => void screen.current?.getBoundingClientRect(), [screen, stage]);
  useMoment(screen, isLanding && ofRound ? { ...ofRound, of: 'last-move' } : moment, round);
  useTitle(`${title} · ${t.app.name}`);
  useAnnouncements(players);
  // The focus moves on to the next move, so Enter held down would play the whole match.
  useKeys((event) => event.key === 'Enter' && event.repeat && event.preventDefault());
  return (
    <Frame
      ref={screen}
      stage={stage}
      look={isStars ? 'stars' : look}
      data-big={moment?.isBig || undefined}
      data-pips={isStars ? 'coloured' : undefined}
      data-phase={phase}
      data-outcome={moment?.outcome}
      onTouchEnd={quickTap}
    >
      <h1 className="spoken">{title}</h1>
      <LandingContext value={isLanding}>{children}</LandingContext>
      {isStars && stage !== 'play' && <PointingHand key={stage} isSoon={stage === 'recall'} />}
      {moment && (
        <>
          <div className={styles.light} />
          <div className={styles.props} aria-hidden />
        </>
      )}
    </Frame>
  );
}
