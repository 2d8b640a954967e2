import { ChartColumn, CircleCheck, Footprints, GraduationCap, Route, Target, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { lessonPath, nextStep } from '../../../progress/next-step';
import { countInCourse, TRAILS_PATH } from '../../../progress/trails';
import { BEST_MOVE_COUNT } from '../../../puzzles/best-move/count';
import { LESSONS, POSITION_NUMBERS, unsolvedIn } from '../../../puzzles/lessons/course';
import { COURSE_LENGTH } from '../../../puzzles/placement/length';
import { COURSE_LENGTH as TRAIL_COUNT } from '../../../puzzles/trails/chapters';
import { classes } from '../../kit/classes';
import { LinkButton } from '../../kit/controls';
import { Digits } from '../../kit/Digits';
import { Page } from '../../kit/Page';
import { useMessages, useProgress, useTrails } from '../../services/app';
import { OwnMistakes } from './OwnMistakes';
import { UpNext } from './UpNext';
import styles from './path.module.css';

interface KindProps {
  readonly path: string;
  readonly icon: LucideIcon;
  readonly words: { readonly name: string; readonly about: string };
  readonly solved: number;
  readonly count: number;
}

function Kind({ path, icon: Icon, words, solved, count }: KindProps): ReactElement {
  const {
    app: { puzzles },
    f,
  } = useMessages();
  return (
    <a className={classes('button', styles.step)} href={`#${path}`}>
      <Icon />
      <span>
        <b>{words.name}</b> <span className="soft">{words.about}</span>
      </span>{' '}
      <span
        className="soft"
        role="img"
        aria-label={puzzles.solved(solved, count)}
      >{`${f.number(solved)}/${f.number(count)}`}</span>
    </a>
  );
}

function Lessons({ learned }: { learned: readonly string[] }): ReactElement {
  const t = useMessages();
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
                <span className={styles.number}>
                  <Digits of={index + 1} />
                </span>{' '}
                <b>{t.app.ideas[lesson]}</b>{' '}
                {solved === count ? (
                  <CircleCheck className={styles.done} role="img" aria-label={words.done} />
                ) : (
                  <span
                    className="soft"
                    role="img"
                    aria-label={t.app.puzzles.solved(solved, count)}
                  >{`${t.f.number(solved)}/${t.f.number(count)}`}</span>
                )}
              </a>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** It opens on what is next. The other ways to learn follow, and none is locked. */
export default function PathScreen(): ReactElement {
  const t = useMessages();
  const [progress, trails] = [useProgress(), useTrails()];
  const { placement, bestMove, learned } = progress;
  const { puzzles } = t.app;
  return (
    <Page title={t.app.screens.puzzles} wide className={styles.path}>
      <UpNext step={nextStep(progress, trails)} />
      <div className={styles.kinds}>
        <Kind
          path={TRAILS_PATH}
          icon={Route}
          words={puzzles.trails}
          solved={countInCourse(trails.solved)}
          count={TRAIL_COUNT}
        />
        <Kind
          path="/puzzles/placement"
          icon={Footprints}
          words={puzzles.placement}
          solved={placement.solved.filter((id) => Number(id) <= COURSE_LENGTH).length}
          count={COURSE_LENGTH}
        />
        <Kind
          path="/puzzles/best-move"
          icon={Target}
          words={puzzles.bestMove}
          solved={bestMove.solved.length}
          count={BEST_MOVE_COUNT}
        />
        <a className={classes('button', styles.step)} href="#/learn">
          <GraduationCap />
          <span>
            <b>{t.guide.title}</b> <span className="soft">{t.lessons.path.guide}</span>
          </span>
        </a>
      </div>
      <Lessons learned={learned} />
      <div className={styles.column}>
        <OwnMistakes learned={learned} />
        <LinkButton to="/statistics" icon={ChartColumn}>
          {t.lessons.path.statistics}
        </LinkButton>
      </div>
    </Page>
  );
}
