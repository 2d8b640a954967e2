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
  X,
} from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { presetOf, rulesOf } from '../../engine';
import { install, installsByHand, useInstall } from '../../store/install';
import { thingsSetAside, unfinishedMatches } from '../../store/library';
import { FIRST_STEPS, lastSetup, startMatch } from '../../store/new-match';
import { changeProgress, useProgress, type Setup } from '../../store/preferences';
import type { SavedMatch } from '../../store/session';
import { describeState, listUnfinished, MatchRow } from '../saved/MatchRow';
import { Button, IconButton, LinkButton } from '../parts/controls';
import { HeldDomino } from '../parts/Domino';
import { useFromLibrary, useTitle } from '../parts/hooks';
import { useMessages } from '../parts/messages';
import { goTo, matchPath } from '../parts/navigation';
import { describeTable } from '../parts/players';
import { useOnce } from '../parts/useOnce';
import './home.css';

const FAN = ['6-6', '5-3', '4-1', '6-2', '3-3'] as const;
const OTHERS_SHOWN = 5;

const SCREENS = [
  ['puzzles', Puzzle],
  ['rules', BookOpen],
  ['matches', History],
  ['statistics', ChartColumn],
  ['settings', Settings],
] as const;

function Ways({ latest }: { latest: SavedMatch | undefined }): ReactElement {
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
          <b>{words.continue}</b> <span>{describeState(t, listUnfinished(latest))}</span>
        </Button>
      )}
      <Button primary={!latest} className="way" onClick={() => start(setup)}>
        <Play />
        <b>{words.play}</b> <span>{describeTable(t, rules, setup.levels)}</span>
      </Button>
      <LinkButton to="/setup" icon={SlidersHorizontal}>
        {words.change}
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
function SetAsideNote(): ReactElement | null {
  const t = useMessages();
  if (!useFromLibrary(thingsSetAside)?.length) return null;
  return (
    <LinkButton to="/matches" icon={TriangleAlert}>
      {t.app.start.setAside}
    </LinkButton>
  );
}

function Install(): ReactElement | null {
  const words = useMessages().app.start;
  const isOffered = useInstall(({ offer }) => offer !== null);
  if (!isOffered) return installsByHand() ? <p className="soft">{words.installByHand}</p> : null;
  return (
    <Button icon={Download} onClick={install}>
      {words.install}
    </Button>
  );
}

function Home({ unfinished }: { unfinished: readonly SavedMatch[] }): ReactElement {
  const t = useMessages();
  const heading = useRef<HTMLHeadingElement>(null);
  const [latest, ...others] = unfinished;
  useTitle(t.app.name);
  useEffect(() => heading.current?.focus(), []);

  return (
    <main className="home">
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
      <Ways latest={latest} />
      <nav className="screens" aria-label={t.app.start.more}>
        {SCREENS.map(([screen, Icon]) => (
          <a key={screen} href={`#/${screen}`}>
            <Icon />
            {t.app.screens[screen]}
          </a>
        ))}
      </nav>
      <div className="stack extras">
        <SetAsideNote />
        <Install />
        {others.length > 0 && (
          <section className="stack">
            <h2 className="soft">{t.app.start.unfinished}</h2>
            <ul className="match-list">
              {others.slice(0, OTHERS_SHOWN).map((saved) => (
                <MatchRow key={saved.id} listed={listUnfinished(saved)} />
              ))}
            </ul>
            {others.length > OTHERS_SHOWN && (
              <LinkButton to="/matches">{t.matches.showMore(others.length - OTHERS_SHOWN)}</LinkButton>
            )}
          </section>
        )}
      </div>
    </main>
  );
}

/** Waits for the list, so that Play does not turn into Continue under a finger. */
export function HomeScreen(): ReactElement | null {
  const unfinished = useFromLibrary(unfinishedMatches);
  return unfinished && <Home unfinished={unfinished} />;
}
