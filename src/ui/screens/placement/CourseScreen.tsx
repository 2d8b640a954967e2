import { Check, Flame, Play, Route } from 'lucide-react';
import type { ReactElement } from 'react';
import { trailPath } from '../../../progress/trails';
import { CHAPTERS, COURSE_LENGTH, nextUnsolvedId, numberOf, type ChapterName } from '../../../puzzles/placement';
import { puzzlePath } from '../../diagram/paths';
import { classes } from '../../kit/classes';
import { LinkButton } from '../../kit/controls';
import { Digits } from '../../kit/Digits';
import { Page } from '../../kit/Page';
import { useMessages, useProgress } from '../../services/app';
import { pathTo } from './path-to';
import styles from './course.module.css';

export default function CourseScreen(): ReactElement {
  const { title, course, chapters } = useMessages().placement;
  const { solved, streak, bestStreak } = useProgress((progress) => progress.placement);
  const isSolved = (id: string): boolean => solved.includes(id);
  // The warm-up is left out of the count, so that a course which was finished without it stays finished.
  const inCourse = solved.filter((id) => Number(id) <= COURSE_LENGTH).length;
  const next = nextUnsolvedId(solved);
  const isFinished = Number(next) > COURSE_LENGTH;

  function labelOf(chapter: ChapterName, id: string): string {
    const name = (chapter === 'intro' ? course.introPuzzle : course.puzzle)(numberOf(id));
    return isSolved(id) ? course.solvedPuzzle(name) : name;
  }

  return (
    <Page title={title} parent="/puzzles" wide className={styles.course}>
      <div className="card stack">
        <p>{course.about}</p>
        <div className={styles.bar} aria-hidden>
          <span style={{ width: `${(100 * inCourse) / COURSE_LENGTH}%` }} />
        </div>
        <p className={classes('soft', styles.figures)}>
          <span>{course.solved(inCourse, COURSE_LENGTH)}</span>
          <span>
            <Flame size={16} />
            <span>{course.streak(streak, bestStreak)}</span>
          </span>
        </p>
        <LinkButton primary icon={Play} to={pathTo(next)}>
          {isFinished ? course.toTrails : solved.length > 0 ? course.continue : course.start}
        </LinkButton>
      </div>
      {CHAPTERS.map(({ name, ids }) => (
        <section key={name} className={styles.chapter}>
          <h2>{chapters[name].name}</h2>
          <p className="soft">{chapters[name].about}</p>
          <ul className={styles.puzzles}>
            {ids.map((id) => (
              <li key={id}>
                <a
                  className={classes('button', isSolved(id) && styles.solved)}
                  href={`#${puzzlePath(id)}`}
                  aria-label={labelOf(name, id)}
                  aria-current={id === next ? 'step' : undefined}
                >
                  <span>
                    <Digits of={numberOf(id)} />
                  </span>
                  {isSolved(id) && <Check size={14} strokeWidth={4} />}
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <section className="card stack">
        <h2>{course.lead}</h2>
        <LinkButton icon={Route} to={trailPath('next')}>
          {course.toTrails}
        </LinkButton>
      </section>
    </Page>
  );
}
