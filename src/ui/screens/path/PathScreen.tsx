import { CalendarDays, ChartColumn, CircleCheck, GraduationCap, LayoutGrid, Play } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { lessonPath, nextStep, type Step } from '../../../progress/next-step';
import { BEST_MOVE_COUNT } from '../../../puzzles/best-move/count';
import { LESSONS, POSITION_NUMBERS, unsolvedIn } from '../../../puzzles/lessons/course';
import { COURSE_LENGTH } from '../../../puzzles/placement/length';
import { Domino } from '../../board/Domino';
import { classes } from '../../kit/classes';
import { LinkButton } from '../../kit/controls';
import { Page } from '../../kit/Page';
import { useAllMessages } from '../../services/all-messages';
import { useProgress } from '../../services/app';
import { useMessages } from '../../services/messages';
import { OwnMistakes } from './OwnMistakes';
import styles from './path.module.css';

interface KindProps {
  readonly path: string;
  readonly words: { readonly name: string; readonly about: string };
  readonly solved: number;
  readonly count: number;
  readonly picture: ReactNode;
  /** A further way in. */
  readonly children?: ReactNode;
}

function Kind({ path, words, solved, count, picture, children }: KindProps): ReactElement {
  const { puzzles } = useMessages().app;
  return (
    <section className={classes('card stack', styles.puzzleKind)}>
      <div className={styles.puzzleKindHead}>
        <div>
          <h2>{words.name}</h2>
          <p className="soft">{words.about}</p>
        </div>
        <div className={styles.puzzleKindPicture}>{picture}</div>
      </div>
      <label className="soft">
        <span>{puzzles.solved(solved, count)}</span>
        <progress value={solved} max={count} />
      </label>
      <div className="row fill">
        <LinkButton to={`${path}/next`} icon={Play}>
          {puzzles.next}
        </LinkButton>
        <LinkButton to={path} icon={LayoutGrid}>
          {puzzles.all}
        </LinkButton>
        {children}
      </div>
    </section>
  );
}

function NextStep({ step }: { step: Step }): ReactElement {
  const t = useAllMessages();
  const others = { guide: t.guide.title, placement: t.app.puzzles.placement.name };
  return (
    <a className={classes('button primary', styles.next)} href={`#${step.path}`}>
      <Play />
      <span>
        <span>{t.lessons.path.next}</span>{' '}
        <b>{step.kind === 'lesson' ? t.app.ideas[step.lesson] : others[step.kind]}</b>
      </span>
    </a>
  );
}

function Lessons({ learned }: { learned: readonly string[] }): ReactElement {
  const t = useAllMessages();
  const words = t.lessons.path;
  const count = POSITION_NUMBERS.length;
  return (
    <section className="card stack">
      <div>
        <h2>{words.lessons}</h2>
        <p className="soft">{words.lessonsAbout}</p>
      </div>
      <ol className={styles.lessons}>
        {LESSONS.map((lesson, index) => {
          const solved = count - unsolvedIn(lesson, learned).length;
          return (
            <li key={lesson}>
              <a className={classes('button', styles.step)} href={`#${lessonPath(lesson)}`}>
                <span className={styles.number}>{index + 1}</span> <b>{t.app.ideas[lesson]}</b>{' '}
                {solved === count ? (
                  <CircleCheck className={styles.done} role="img" aria-label={words.done} />
                ) : (
                  <span
                    className="soft"
                    role="img"
                    aria-label={t.app.puzzles.solved(solved, count)}
                  >{`${solved}/${count}`}</span>
                )}
              </a>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** All the ways to learn, in the order in which they build on each other. None is locked. */
export default function PathScreen(): ReactElement {
  const t = useAllMessages();
  const progress = useProgress();
  const { placement, bestMove, learned } = progress;
  const step = nextStep(progress);
  const { puzzles } = t.app;
  return (
    <Page title={t.app.screens.puzzles} wide className={styles.path}>
      <div className={styles.column}>
        {step && <NextStep step={step} />}
        {step?.kind !== 'guide' && (
          <a className={classes('button', styles.step)} href="#/learn">
            <GraduationCap />
            <span>
              <b>{t.guide.title}</b> <span className="soft">{t.lessons.path.guide}</span>
            </span>
          </a>
        )}
        <Kind
          path="/puzzles/placement"
          words={puzzles.placement}
          solved={placement.solved.filter((id) => Number(id) <= COURSE_LENGTH).length}
          count={COURSE_LENGTH}
          picture={
            <>
              <Domino first={3} second={5} upright={false} picture />
              <Domino first={5} second={5} upright picture />
            </>
          }
        />
      </div>
      <Lessons learned={learned} />
      <div className={classes(styles.column, styles.practice)}>
        {' '}
        <OwnMistakes learned={learned} />
        <Kind
          path="/puzzles/best-move"
          words={puzzles.bestMove}
          solved={bestMove.solved.length}
          count={BEST_MOVE_COUNT}
          picture={
            <>
              <Domino first={6} second={1} upright picture />
              <Domino first={4} second={2} upright picture className={styles.raised} />
              <Domino first={3} second={0} upright picture />
            </>
          }
        >
          <LinkButton to="/puzzles/best-move/daily" icon={CalendarDays}>
            {puzzles.daily}
          </LinkButton>
        </Kind>
        <LinkButton to="/statistics" icon={ChartColumn}>
          {t.lessons.path.statistics}
        </LinkButton>
      </div>
    </Page>
  );
}
