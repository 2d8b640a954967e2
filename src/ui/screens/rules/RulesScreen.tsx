import { GraduationCap, Printer } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Messages } from '../../../i18n';
import { classes } from '../../kit/classes';
import { IconButton, LinkButton } from '../../kit/controls';
import { Page } from '../../kit/Page';
import { itemsOf } from '../../kit/Sentence';
import { useMessages } from '../../services/app';
import { Deal, Doubles, Laying, Score, Start, TheSet, Turn } from './Basics';
import { useKeptPlace } from './useKeptPlace';
import { ClubGames, HouseRules, Presets } from './Variants';
import styles from './rulebook.module.css';

const paragraphs = (...texts: string[]): ReactElement[] => texts.map((text) => <p key={text}>{text}</p>);

const chaptersOf = ({ end, teams, tips, history }: Messages['rulebook']) =>
  ({
    set: <TheSet />,
    deal: <Deal />,
    start: <Start />,
    turn: <Turn />,
    doubles: <Doubles />,
    end: paragraphs(end.out, end.blocked),
    score: <Score />,
    laying: <Laying />,
    teams: paragraphs(teams.text, teams.score, teams.partners),
    presets: <Presets />,
    club: <ClubGames />,
    house: <HouseRules />,
    tips: <ul className="bullets">{itemsOf(tips.list)}</ul>,
    history: paragraphs(history.origin, history.europe, history.today),
  }) as const;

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
  const contents = chaptersOf(rulebook);
  const chapters = Object.keys(contents) as (keyof typeof contents)[];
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
            {chapters.map((chapter) => (
              <button key={chapter} type="button" className="button" onClick={() => jumpTo(chapter)}>
                {rulebook[chapter].title}
              </button>
            ))}
          </nav>
        </details>
      </div>
      <div className={classes('stack', styles.chapters)}>
        {chapters.map((chapter) => (
          <section key={chapter} className="card stack">
            <h2 id={headingId(chapter)} tabIndex={-1}>
              {rulebook[chapter].title}
            </h2>
            {contents[chapter]}
          </section>
        ))}
      </div>
    </Page>
  );
}
