import { CalendarCheck, CalendarDays, GraduationCap, Puzzle, Trophy } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { LEVELS } from '../../../engine';
import { doneOn, runOfDays } from '../../../progress/days';
import { beatenIn, climbedGame, nextOpponent } from '../../../progress/ladder';
import { isNewcomer, nextStep } from '../../../progress/next-step';
import { classes } from '../../kit/classes';
import { Portrait } from '../../players/Portrait';
import { useDays, useMessages, useProgress, useSettings, useTrails } from '../../services/app';
import { CALENDAR_PATH } from '../../services/navigation';
import { useToday } from '../../services/useToday';
import styles from './home.module.css';

interface CardProps {
  readonly to: string;
  readonly title: string;
  readonly about: string;
  /** Its picture. */
  readonly children: ReactNode;
}

function Card({ to, title, about, children }: CardProps): ReactElement {
  return (
    <a className={classes('button way', styles.nextWay)} href={`#${to}`}>
      <span className={styles.wayPicture}>{children}</span>
      <b>{title}</b> <span>{about}</span>
    </a>
  );
}

function Today(): ReactElement {
  const { app, f } = useMessages();
  const words = app.start;
  const [days, trails, today] = [useDays(), useTrails(), useToday()];
  const things = Object.values(doneOn(days, trails, today));
  const [done, run] = [things.filter(Boolean).length, runOfDays(days, trails, today)];
  const state = done === 0 ? words.todayAbout : words.todayDone(done, things.length);
  return (
    <Card to={CALENDAR_PATH} title={words.today} about={f.facts(state, run > 1 && words.run(run))}>
      {done < things.length ? <CalendarDays /> : <CalendarCheck />}
    </Card>
  );
}

/** How far up the player is, and in which game. */
function Ladder(): ReactElement {
  const { app, options, f } = useMessages();
  const marks = useProgress(({ beaten }) => beaten);
  const game = climbedGame(useSettings(), marks);
  const [level, beaten] = [nextOpponent(marks, game), beatenIn(marks, game).size];
  const height = beaten > 0 ? app.start.climbed(beaten, LEVELS.length) : app.start.toMeet(LEVELS.length);
  return (
    <Card to="/ladder" title={app.screens.ladder} about={f.facts(options.presets[game].name, height)}>
      {level ? <Portrait level={level} /> : <Trophy />}
    </Card>
  );
}

function NextStep(): ReactElement {
  const { start: words, ideas, puzzles } = useMessages().app;
  const [progress, trails] = [useProgress(), useTrails()];
  const step = nextStep(progress, trails);
  const [to, title, about] = isNewcomer(progress, trails)
    ? ['/learn', words.guide, words.guideAbout]
    : step.kind === 'lesson'
      ? [step.path, words.nextLesson, ideas[step.lesson]]
      : step.kind === 'trail'
        ? [step.path, words.nextPuzzle, puzzles.trail(step.number)]
        : [step.path, words.nextPuzzle, step.kind === 'endless' ? puzzles.endless : puzzles.placement.name];
  return (
    <Card to={to} title={title} about={about}>
      {title === words.nextPuzzle ? <Puzzle /> : <GraduationCap />}
    </Card>
  );
}

/** What is next for this player, beside another match. */
export function UpNext(): ReactElement {
  return (
    <div className={styles.upNext}>
      <Today />
      <Ladder />
      <NextStep />
    </div>
  );
}
