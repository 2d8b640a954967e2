import { BookOpen, ChartColumn, History, Puzzle, Settings, Star, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Unfinished } from '../../../state/library';
import { HeldDomino } from '../../board/Domino';
import { LinkButton } from '../../kit/controls';
import { Portrait } from '../../players/Portrait';
import { LibraryStatus } from '../../saved/LibraryStatus';
import { useFromLibrary, type Status } from '../../saved/useFromLibrary';
import { useApp, useMessages, useProgress } from '../../services/app';
import { goTo, STARS_PATH } from '../../services/navigation';
import { useTitle } from '../../services/viewport';
import { Install } from './Install';
import { UpNext } from './UpNext';
import { Continue, PlayAgain } from './Ways';
import styles from './home.module.css';

const FAN = ['6-6', '5-3', '4-1', '6-2', '3-3'] as const;

const SCREENS = [
  ['puzzles', Puzzle],
  ['rules', BookOpen],
  ['matches', History],
  ['statistics', ChartColumn],
  ['settings', Settings],
] as const;

/** The one picture that a child who cannot read has to know. */
function StarsPicture(): ReactElement {
  const { stars } = useMessages().app.start;
  return (
    <button
      type="button"
      className={styles.starsPicture}
      data-action="stars"
      aria-label={stars}
      title={stars}
      onClick={() => goTo(STARS_PATH)}
    >
      <Star />
      <Portrait level="easy" mood="pleased" />
    </button>
  );
}

function Home({ next, hasUnreadable, status: firstStatus }: Unfinished & { status: Status }): ReactElement {
  const t = useMessages();
  const { library } = useApp();
  const heading = useRef<HTMLHeadingElement>(null);
  // Read once Home is up, since it takes longer with every finished match.
  const overview = useFromLibrary(library.loadOverview);
  const isNewlyOffline = useStore(useApp().offline.offlineStore, ({ isNewlyReady }) => isNewlyReady);
  // Until that is read, the likely answer stands in, so that the links seldom move.
  const hasPlayed = useProgress((progress) => progress.hasPlayed);
  const hasFinished = overview.value?.hasFinished ?? (hasPlayed || overview.status === 'failed');
  const isEmpty: Partial<Record<string, boolean>> = { matches: !next && !hasFinished, statistics: !hasFinished };
  useTitle();
  useEffect(() => heading.current?.focus(), []);

  return (
    <main className={styles.home}>
      <header className={styles.hero}>
        <div className={styles.fan}>
          {FAN.map((tile) => (
            <HeldDomino key={tile} tile={tile} picture />
          ))}
        </div>
        <h1 ref={heading} tabIndex={-1}>
          {t.app.name}
        </h1>
      </header>
      <div className={styles.ways}>
        {next && <Continue saved={next} />}
        <PlayAgain isFirst={!next} />
      </div>
      <UpNext />
      <StarsPicture />
      <nav className={styles.screens} aria-label={t.app.start.more}>
        {SCREENS.filter(([name]) => !isEmpty[name]).map(([name, Icon]) => (
          <a key={name} href={`#/${name}`}>
            <Icon />
            <span>{t.app.screens[name]}</span>
          </a>
        ))}
      </nav>
      <div className={styles.extras}>
        <LibraryStatus status={firstStatus === 'ready' ? overview.status : firstStatus} />
        {(hasUnreadable || overview.value?.hasSetAside) && (
          <LinkButton to="/matches" icon={TriangleAlert}>
            {t.app.start.setAside}
          </LinkButton>
        )}
        <Install hasFinished={overview.value?.hasFinished ?? false} />
        <p className="soft" aria-live="polite">
          {isNewlyOffline && t.app.notices.offlineReady}
        </p>
      </div>
    </main>
  );
}

/** Waits for the last match, so that Play does not turn into Continue under a finger. */
export function HomeScreen(): ReactElement | null {
  const { library } = useApp();
  const { status, value } = useFromLibrary(library.loadNext);
  return status === 'loading' ? null : <Home {...(value ?? library.pendingLists())} status={status} />;
}
