import { CalendarCheck, CalendarDays, GraduationCap, Trophy } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { rulesOf } from '../../../engine';
import { dateOf, resultOf, runOfDays } from '../../../progress/days';
import { opponentName } from '../../../progress/families';
import { ladderOf, nextOpponent } from '../../../progress/ladder';
import { nextStep } from '../../../progress/next-step';
import { classes } from '../../kit/classes';
import { Portrait } from '../../players/Portrait';
import { useApp, useDays, useProgress } from '../../services/app';
import { useMessages } from '../../services/messages';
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
  const { app } = useMessages();
  const words = app.start;
  const [days, today] = [useDays(), useToday()];
  const [result, run] = [resultOf(days, today), runOfDays(days, today)];
  const isOpen = result === undefined;
  const state = isOpen
    ? days.deals[dateOf(today)]?.moves
      ? words.todayBegun
      : words.todayAbout
    : words.todayResult(result);
  return (
    <Card
      to={isOpen ? '/daily' : CALENDAR_PATH}
      title={words.today}
      about={run > 1 ? `${state} · ${words.run(run)}` : state}
    >
      {isOpen ? <CalendarDays /> : <CalendarCheck />}
    </Card>
  );
}

function Opponent(): ReactElement {
  const { app, opponents } = useMessages();
  const { newMatches } = useApp();
  const level = nextOpponent(
    useProgress(({ beaten }) => beaten),
    ladderOf(rulesOf(newMatches.lastSetup().options)) ?? 'classic',
  );
  return level ? (
    <Card to="/ladder" title={app.start.nextOpponent} about={opponents.who(opponentName(level), opponents.the(level))}>
      <Portrait level={level} />
    </Card>
  ) : (
    <Card to="/ladder" title={app.screens.ladder} about={opponents.beaten(opponents.the('master'))}>
      <Trophy />
    </Card>
  );
}

function Lesson(): ReactElement | null {
  const { start: words, ideas, puzzles } = useMessages().app;
  const step = nextStep(useProgress());
  if (!step) return null;
  const about =
    step.kind === 'lesson' ? ideas[step.lesson] : step.kind === 'guide' ? words.guideAbout : puzzles.placement.name;
  return (
    <Card to={step.path} title={step.kind === 'guide' ? words.guide : words.nextLesson} about={about}>
      <GraduationCap />
    </Card>
  );
}

/** What is next for this player, beside another match. */
export function UpNext(): ReactElement {
  return (
    <div className={styles.upNext}>
      <Today />
      <Opponent />
      <Lesson />
    </div>
  );
}
