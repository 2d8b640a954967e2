import { Flame, Play, Route } from 'lucide-react';
import type { ReactElement } from 'react';
import { trailPath } from '../../../progress/trails';
import { CHAPTERS, COURSE_LENGTH, nextUnsolvedId, numberOf, type ChapterName } from '../../../puzzles/placement';
import { puzzlePath } from '../../diagram/paths';
import { classes } from '../../kit/classes';
import { LinkButton } from '../../kit/controls';
import { NumberLinks, type NumberLink } from '../../kit/NumberLinks';
import { Page } from '../../kit/Page';
import { useMessages, useProgress } from '../../services/app';
import { pathTo } from './path-to';
import styles from './course.module.css';

export default function CourseScreen(): ReactElement {
  const { title, course, chapters } = useMessages().placement;
  const { solved, streak, bestStreak } = useProgress((progress) => progress.placement);
  // The warm-up is left out of the count, so that a course which was finished without it stays finished.
  const inCourse = solved.filter((id) => Number(id) <= COURSE_LENGTH).length;
  const next = nextUnsolvedId(solved);
  const isFinished = Number(next) > COURSE_LENGTH;

  function linkTo(chapter: ChapterName, id: string): NumberLink {
    const number = numberOf(id);
    const name = (chapter === 'intro' ? course.introPuzzle : course.puzzle)(number);
    const link = { to: puzzlePath(id), number, isNext: id === next };
    return solved.includes(id)
      ? { ...link, standing: 'solved', label: course.solvedPuzzle(name) }
      : { ...link, standing: 'open', label: name };
  }

  return (
    <Page title={title} parent="/puzzles" wide className={styles.course}>
      <div className="card stack">
        <p>{course.about}</p>
        <progress value={inCourse} max={COURSE_LENGTH} aria-hidden />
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
          <NumberLinks links={ids.map((id) => linkTo(name, id))} />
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
