import {
  BookOpen,
  ChartColumn,
  Download,
  Footprints,
  GraduationCap,
  History,
  Play,
  Puzzle,
  Settings,
  SlidersHorizontal,
  TriangleAlert,
  Trophy,
  X,
} from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { presetOf, rulesOf } from '../../engine';
import { install, installsByHand, useInstall } from '../../store/install';
import { hasSetAside, loadNext, loadUnfinished, unsavedUnfinished } from '../../store/library';
import { FIRST_STEPS, lastSetup, startMatch } from '../../store/new-match';
import { changeProgress, useProgress, type Setup } from '../../store/preferences';
import type { SavedMatch } from '../../store/session';
import { classes } from '../parts/classes';
import { Button, IconButton, LinkButton } from '../parts/controls';
import { HeldDomino } from '../parts/Domino';
import { useTitle } from '../parts/hooks';
import { useMessages } from '../parts/messages';
import { goTo, matchPath } from '../parts/navigation';
import { describeTable } from '../parts/players';
import { useOnce } from '../parts/useOnce';
import { LibraryStatus } from '../saved/LibraryStatus';
import { describeState, listSaved, MatchRow } from '../saved/MatchRow';
import { useFromLibrary, type Status } from '../saved/useFromLibrary';
import './home.css';

const FAN = ['6-6', '5-3', '4-1', '6-2', '3-3'] as const;

const SCREENS = [
  ['puzzles', Puzzle],
  ['rules', BookOpen],
  ['matches', History],
  ['statistics', ChartColumn],
  ['settings', Settings],
] as const;

function Ways({ latest }: { latest: SavedMatch | null }): ReactElement {
  const t = useMessages();
  const words = t.app.start;
  const { hasPlayed, guideSeen } = useProgress();
  const start = useOnce(async (setup: Setup) => goTo(matchPath(await startMatch(setup))));
  const setup = lastSetup();
  const rules = rulesOf(setup.options);

  return (
    <div className="stack ways">
      {latest && (
        <Button primary className="way" onClick={() => goTo(matchPath(latest.id))}>
          <Play />
          <b>{words.continue}</b> <span>{describeState(t, listSaved(latest))}</span>
        </Button>
      )}
      <Button primary={!latest} className="way" onClick={() => start(setup)}>
        <Play />
        <b>{words.play}</b> <span>{describeTable(t, rules, setup.levels)}</span>
      </Button>
      <LinkButton to="/setup" icon={SlidersHorizontal}>
        {words.change}
      </LinkButton>
      <LinkButton to="/ladder" icon={Trophy}>
        {t.app.screens.ladder}
      </LinkButton>
      {!hasPlayed && presetOf(rules) !== 'first-steps' && (
        <Button className="way minor" onClick={() => start(FIRST_STEPS)}>
          <Footprints />
          <b>{words.firstSteps}</b> <span>{words.firstStepsAbout}</span>
        </Button>
      )}
      {!hasPlayed && !guideSeen && (
        <div className="offer">
          <a className="button way minor" href="#/learn">
            <GraduationCap />
            <b>{words.guide}</b> <span>{words.guideAbout}</span>
          </a>
          <IconButton icon={X} label={words.noThanks} onClick={() => changeProgress({ guideSeen: true })} />
        </div>
      )}
    </div>
  );
}

/** Looked for only once Home is up, since it reads the key of every match. */
function SetAsideNote({ isKnown }: { isKnown: boolean }): ReactElement | null {
  const t = useMessages();
  if (!useFromLibrary(hasSetAside).value && !isKnown) return null;
  return (
    <LinkButton to="/matches" icon={TriangleAlert}>
      {t.app.start.setAside}
    </LinkButton>
  );
}

/** On an iPhone the installed game shares no storage with the browser. */
function InstallByHand(): ReactElement {
  const words = useMessages().app.start;
  const hasPlayed = useProgress((progress) => progress.hasPlayed);
  return (
    <>
      <p className="soft">{`${words.installByHand} ${words.startsEmpty}`}</p>
      {hasPlayed && (
        <LinkButton to="/matches" icon={Download}>
          {words.toBackups}
        </LinkButton>
      )}
    </>
  );
}

function Install(): ReactElement | null {
  const words = useMessages().app.start;
  const isOffered = useInstall(({ offer }) => offer !== null);
  if (!isOffered) return installsByHand() ? <InstallByHand /> : null;
  return (
    <Button icon={Download} onClick={install}>
      {words.install}
    </Button>
  );
}

/** Read once Home is up, so that their replays do not delay it. */
function Extras({ status: firstStatus }: { status: Status }): ReactElement {
  const t = useMessages();
  const loaded = useFromLibrary(loadUnfinished);
  const status = firstStatus === 'ready' ? loaded.status : firstStatus;
  const { others, otherCount, hasUnreadable } = loaded.value ?? unsavedUnfinished();
  return (
    <>
      <LibraryStatus status={status} />
      <SetAsideNote isKnown={hasUnreadable} />
      <Install />
      {others.length > 0 && (
        <section className="stack">
          <h2 className="soft">{t.app.start.unfinished}</h2>
          <ul className="match-list">
            {others.map((saved) => (
              <MatchRow key={saved.id} listed={listSaved(saved)} />
            ))}
          </ul>
          {otherCount > others.length && (
            <LinkButton to="/matches">{t.matches.showMore(otherCount - others.length)}</LinkButton>
          )}
        </section>
      )}
    </>
  );
}

function Home({
  next,
  otherCount,
  status,
}: {
  next: SavedMatch | null;
  otherCount: number;
  status: Status;
}): ReactElement {
  const t = useMessages();
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(t.app.name);
  useEffect(() => heading.current?.focus(), []);

  return (
    <main className={classes('home', otherCount > 0 && 'with-list')}>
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
      <Ways latest={next} />
      <nav className="screens" aria-label={t.app.start.more}>
        {SCREENS.map(([screen, Icon]) => (
          <a key={screen} href={`#/${screen}`}>
            <Icon />
            <span>{t.app.screens[screen]}</span>
          </a>
        ))}
      </nav>
      <div className="stack extras">
        <Extras status={status} />
      </div>
    </main>
  );
}

/** Waits for the last match, so that Play does not turn into Continue under a finger. */
export function HomeScreen(): ReactElement | null {
  const { status, value } = useFromLibrary(loadNext);
  return status === 'loading' ? null : <Home {...(value ?? unsavedUnfinished())} status={status} />;
}
