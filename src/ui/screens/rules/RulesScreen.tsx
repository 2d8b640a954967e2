import { GraduationCap, Printer } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { classes } from '../../kit/classes';
import { IconButton, LinkButton } from '../../kit/controls';
import { Page } from '../../kit/Page';
import { useMessages } from '../../services/app';
import { Deal, Doubles, End, Laying, Score, Start, TheSet, Turn } from './Basics';
import { useKeptPlace } from './useKeptPlace';
import { ClubGames, HouseRules, Presets, Teams } from './Variants';
import styles from './rulebook.module.css';

function Tips(): ReactElement {
  const { tips } = useMessages().rulebook;
  return (
    <ul>
      {tips.list.map((tip) => (
        <li key={tip}>{tip}</li>
      ))}
    </ul>
  );
}

function History(): ReactElement {
  const { history } = useMessages().rulebook;
  return (
    <>
      <p>{history.origin}</p>
      <p>{history.europe}</p>
      <p>{history.today}</p>
    </>
  );
}

const CHAPTERS = [
  ['set', TheSet],
  ['deal', Deal],
  ['start', Start],
  ['turn', Turn],
  ['doubles', Doubles],
  ['end', End],
  ['score', Score],
  ['laying', Laying],
  ['teams', Teams],
  ['presets', Presets],
  ['club', ClubGames],
  ['house', HouseRules],
  ['tips', Tips],
  ['history', History],
] as const;

/** As in the style sheet. Beside the chapters the contents push nothing down, and so they begin unfolded. */
const SIDE_COLUMN = '(min-width: 1000px) and (min-height: 600px)';

const headingId = (chapter: string): string => `rulebook-${chapter}`;

/** The address after the `#` names the screen, so the contents cannot be plain anchors. */
function jumpTo(chapter: string): void {
  const heading = document.getElementById(headingId(chapter));
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

export default function RulesScreen(): ReactElement {
  const { rulebook, app } = useMessages();
  const [hasSideColumn] = useState(() => matchMedia(SIDE_COLUMN).matches);
  useKeptPlace();
  const print = <IconButton icon={Printer} label={rulebook.print} onClick={() => window.print()} />;
  return (
    <Page prints className={styles.rulebook} title={app.screens.rules} tools={print}>
      <div className={classes('stack', styles.front)}>
        <p className={styles.intro}>{rulebook.intro}</p>
        <p>{rulebook.classicFirst}</p>
        <LinkButton primary icon={GraduationCap} to="/learn">
          {rulebook.learn}
        </LinkButton>
        <details open={hasSideColumn}>
          <summary>{rulebook.contents}</summary>
          <nav className="row" aria-label={rulebook.contents}>
            {CHAPTERS.map(([chapter]) => (
              <button key={chapter} type="button" className="button" onClick={() => jumpTo(chapter)}>
                {rulebook[chapter].title}
              </button>
            ))}
          </nav>
        </details>
      </div>
      <div className={classes('stack', styles.chapters)}>
        {CHAPTERS.map(([chapter, Content]) => (
          <section key={chapter} className="card stack">
            <h2 id={headingId(chapter)} tabIndex={-1}>
              {rulebook[chapter].title}
            </h2>
            <Content />
          </section>
        ))}
      </div>
    </Page>
  );
}
