import { Check, Flame, Infinity as Endless, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { CHAPTERS, COURSE_LENGTH, levelOf, nextUnsolved } from '../../puzzles/placement';
import { useProgress } from '../../store/preferences';
import { classes } from '../parts/classes';
import { LinkButton } from '../parts/controls';
import { useAllMessages } from '../parts/all-messages';
import { Page } from '../parts/Page';
import { puzzlePath } from '../diagram/paths';
import './course.css';

export default function CourseScreen(): ReactElement {
  const { title, course, chapters } = useAllMessages().placement;
  const { solved, streak, bestStreak } = useProgress((progress) => progress.placement);
  const isSolved = (number: number): boolean => solved.includes(String(number));
  const inCourse = CHAPTERS.flatMap(({ numbers }) => numbers).filter(isSolved).length;
  const next = nextUnsolved(solved);
  const nextEndless = nextUnsolved(solved, COURSE_LENGTH + 1);

  return (
    <Page title={title} parent="/puzzles">
      <div className="card stack">
        <p>{course.about}</p>
        <div className="course-bar" aria-hidden>
          <span style={{ width: `${(100 * inCourse) / COURSE_LENGTH}%` }} />
        </div>
        <p className="course-figures soft">
          <span>{course.solved(inCourse, COURSE_LENGTH)}</span>
          <span>
            <Flame size={16} />
            <span>{course.streak(streak, bestStreak)}</span>
          </span>
        </p>
        <LinkButton primary icon={Play} to={puzzlePath(next)}>
          {solved.length > 0 ? course.continue : course.start}
        </LinkButton>
      </div>
      {CHAPTERS.map(({ name, numbers }) => (
        <section key={name} className="course-chapter">
          <h2>{chapters[name].name}</h2>
          <p className="soft">{chapters[name].about}</p>
          <ul className="course-puzzles">
            {numbers.map((number) => (
              <li key={number}>
                <a
                  className={classes('button', isSolved(number) && 'solved')}
                  href={`#${puzzlePath(number)}`}
                  aria-label={isSolved(number) ? course.solvedPuzzle(number) : course.puzzle(number)}
                  aria-current={number === next ? 'step' : undefined}
                >
                  <span>{number}</span>
                  {isSolved(number) && <Check size={14} strokeWidth={4} />}
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <section className="card stack">
        <h2>{chapters.endless.name}</h2>
        <p>{chapters.endless.about}</p>
        <p className="soft">{course.endlessSolved(solved.length - inCourse, levelOf(nextEndless - COURSE_LENGTH))}</p>
        <LinkButton icon={Endless} to={puzzlePath(nextEndless)}>
          {course.playEndless}
        </LinkButton>
      </section>
    </Page>
  );
}
