import { Check, Play, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { range } from '../../../engine';
import { countInCourse, nextEndlessId, nextInCourse, standingOf, trailPath } from '../../../progress/trails';
import { CHAPTER_LENGTH, COURSE_LENGTH, IDEAS } from '../../../puzzles/trails/chapters';
import { TRAIL_LEVELS } from '../../../puzzles/trails/levels';
import { LinkButton } from '../../kit/controls';
import { Digits } from '../../kit/Digits';
import { NumberLinks, type NumberLink } from '../../kit/NumberLinks';
import { Page } from '../../kit/Page';
import { useMessages, useTrails } from '../../services/app';
import styles from './trail-list.module.css';

function Endless(): ReactElement {
  const { trails: words, app } = useMessages();
  const trails = useTrails();
  return (
    <section className="card stack">
      <div>
        <h2>{app.puzzles.endless}</h2>
        <p className="soft">{words.list.endlessAbout}</p>
      </div>
      <div className={styles.levels}>
        {TRAIL_LEVELS.map((level) => {
          const count = trails.solved.filter((id) => id.endsWith(`/level-${level}`)).length;
          const name = words.level(level);
          return (
            <a
              key={level}
              className="button"
              href={`#${trailPath(nextEndlessId(trails, level))}`}
              aria-label={count > 0 ? `${name}. ${words.list.solved(count)}` : name}
            >
              <b>
                <Digits of={level} />
              </b>
              {count > 0 && (
                <small>
                  <Check />
                  <span>
                    <Digits of={count} />
                  </span>
                </small>
              )}
            </a>
          );
        })}
      </div>
    </section>
  );
}

/** The course by its chapters, and the endless levels. Nothing is locked. */
export default function TrailListScreen(): ReactElement {
  const { trails: words, app } = useMessages();
  const trails = useTrails();
  const next = nextInCourse(trails);
  const solved = countInCourse(trails.solved);

  function linkTo(number: number): NumberLink {
    const [name, standing] = [app.puzzles.trail(number), standingOf(trails, String(number))];
    const label = standing === 'open' ? name : `${name}. ${words.list.standing[standing]}`;
    return { to: trailPath(String(number)), number, label, standing, isNext: number === next };
  }

  return (
    <Page title={app.puzzles.trails.name} parent="/puzzles" wide>
      <div className={styles.parts}>
        <section className="card stack">
          <label className={styles.figures}>
            <span>{words.list.solvedOf(solved, COURSE_LENGTH)}</span>{' '}
            <span className="soft">
              <Star />
              <span>{words.list.unaided(countInCourse(trails.unaided))}</span>
            </span>
            <progress value={solved} max={COURSE_LENGTH} />
          </label>
          {next && (
            <LinkButton primary icon={Play} to={trailPath(String(next))}>
              {app.puzzles.trail(next)}
            </LinkButton>
          )}
        </section>
        <Endless />
        {IDEAS.map((idea, chapter) => (
          <section key={idea} className={styles.chapter}>
            <h2>{words.chapters[idea].name}</h2>
            <p className="soft">{words.chapters[idea].lesson}</p>
            <NumberLinks links={range(CHAPTER_LENGTH).map((index) => linkTo(chapter * CHAPTER_LENGTH + index + 1))} />
          </section>
        ))}
      </div>
    </Page>
  );
}
