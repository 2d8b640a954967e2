import { BookOpen, ChartColumn, History, Puzzle, Settings, Star, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { loadNext, loadOverview, unsavedNext, type Unfinished } from '../../store/library';
import { openStars } from '../../store/new-match';
import { useOffline } from '../../store/offline';
import { LinkButton } from '../parts/controls';
import { HeldDomino } from '../parts/Domino';
import { useTitle } from '../parts/hooks';
import { useMessages } from '../parts/messages';
import { goTo, matchPath } from '../parts/navigation';
import { Portrait } from '../parts/Portrait';
import { useEntrance } from '../parts/services';
import { useOnce } from '../parts/useOnce';
import { LibraryStatus } from '../saved/LibraryStatus';
import { useFromLibrary, type Status } from '../saved/useFromLibrary';
import { Install } from './Install';
import { UpNext } from './UpNext';
import { Continue, PlayAgain } from './Ways';
import './home.css';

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
  const open = useOnce(async () => goTo(matchPath(await openStars())));
  return (
    <button type="button" className="stars-picture" data-action="stars" aria-label={stars} title={stars} onClick={open}>
      <Star />
      <Portrait level="easy" mood="pleased" />
    </button>
  );
}

function Home({ next, hasUnreadable, status: firstStatus }: Unfinished & { status: Status }): ReactElement {
  const t = useMessages();
  const screen = useEntrance('screen');
  const heading = useRef<HTMLHeadingElement>(null);
  // Read once Home is up, since it takes longer with every finished match.
  const overview = useFromLibrary(loadOverview);
  const isNewlyOffline = useOffline(({ isNewlyReady }) => isNewlyReady);
  useTitle(t.app.name);
  useEffect(() => heading.current?.focus(), []);

  return (
    <main ref={screen} className="home">
      <header className="hero">
        <div className="fan">
          {FAN.map((tile) => (
            <HeldDomino key={tile} tile={tile} picture />
          ))}
        </div>
        <h1 ref={heading} tabIndex={-1}>
          {t.app.name}
        </h1>
      </header>
      <div className="ways">
        {next && <Continue saved={next} />}
        <PlayAgain isFirst={!next} />
      </div>
      <UpNext finished={overview.value?.finished} />
      <StarsPicture />
      <nav className="screens" aria-label={t.app.start.more}>
        {SCREENS.map(([name, Icon]) => (
          <a key={name} href={`#/${name}`}>
            <Icon />
            <span>{t.app.screens[name]}</span>
          </a>
        ))}
      </nav>
      <div className="extras">
        <LibraryStatus status={firstStatus === 'ready' ? overview.status : firstStatus} />
        {(hasUnreadable || overview.value?.hasSetAside) && (
          <LinkButton to="/matches" icon={TriangleAlert}>
            {t.app.start.setAside}
          </LinkButton>
        )}
        <Install />
        <p className="soft" aria-live="polite">
          {isNewlyOffline && t.app.notices.offlineReady}
        </p>
      </div>
    </main>
  );
}

/** Waits for the last match, so that Play does not turn into Continue under a finger. */
export function HomeScreen(): ReactElement | null {
  const { status, value } = useFromLibrary(loadNext);
  return status === 'loading' ? null : <Home {...(value ?? unsavedNext())} status={status} />;
}
