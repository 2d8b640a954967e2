import { Check, ChevronLeft, ChevronRight, Play, Puzzle } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { range } from '../../../engine';
import { capitalised } from '../../../i18n/intl';
import { dateOf, dayOf, hasSolved, resultOf, runOfDays, startOf } from '../../../progress/days';
import type { Days } from '../../../storage/daily';
import { classes } from '../../kit/classes';
import { IconButton } from '../../kit/controls';
import { Page } from '../../kit/Page';
import { useAllMessages } from '../../services/all-messages';
import { useDays } from '../../services/app';
import { dailyPath } from '../../services/navigation';
import { useToday } from '../../services/useToday';
import styles from './calendar.module.css';

const WEEK = 7;

/** The first Monday of 1970. */
const A_MONDAY = 4;

/** The first day of the month that lies `months` after this day's. */
function monthFrom(day: number, months: number): number {
  const start = startOf(day);
  return dayOf(new Date(start.getUTCFullYear(), start.getUTCMonth() + months, 1));
}

interface MonthProps {
  readonly days: Days;
  readonly today: number;
  readonly chosen: number;
  readonly onChoose: (day: number) => void;
}

function Day({ days, today, chosen, onChoose, day }: MonthProps & { day: number }): ReactElement {
  const { app, daily: words, f } = useAllMessages();
  const [result, isSolved] = [resultOf(days, day), hasSolved(days, day)];
  const facts = [
    f.day(startOf(day)),
    result !== undefined && app.start.todayResult(result),
    isSolved && words.puzzleSolved,
  ];
  return (
    <button
      type="button"
      className={classes(styles.day, result !== undefined && (result > 0 ? styles.won : styles.played))}
      data-date={dateOf(day)}
      disabled={day > today}
      aria-current={day === today && 'date'}
      aria-pressed={day === chosen}
      onClick={() => onChoose(day)}
    >
      <span aria-hidden>{startOf(day).getUTCDate()}</span>
      <span className="spoken">{facts.filter(Boolean).join('. ')}</span>
      {result !== undefined && <b aria-hidden>{f.signed(result)}</b>}
      {isSolved && <Puzzle size={12} />}
    </button>
  );
}

function Month(props: MonthProps): ReactElement {
  const { daily: words, f } = useAllMessages();
  const { today, chosen, onChoose } = props;
  const [first, next] = [monthFrom(chosen, 0), monthFrom(chosen, 1)];
  return (
    <section className={classes('card', styles.month)}>
      <header>
        <IconButton
          icon={ChevronLeft}
          label={words.earlier}
          disabled={first <= 0}
          onClick={() => onChoose(first - 1)}
        />
        <h2 aria-live="polite">{capitalised(f.month(startOf(first)))}</h2>
        <IconButton icon={ChevronRight} label={words.later} disabled={next > today} onClick={() => onChoose(next)} />
      </header>
      <div className={styles.days}>
        {range(WEEK).map((weekday) => (
          <span key={weekday} className="soft" aria-hidden>
            {f.weekday(startOf(A_MONDAY + weekday))}
          </span>
        ))}
        {range((first + WEEK - A_MONDAY) % WEEK).map((blank) => (
          <span key={blank} />
        ))}
        {range(next - first).map((index) => (
          <Day key={first + index} day={first + index} {...props} />
        ))}
      </div>
    </section>
  );
}

/** The two things that a day has. */
function ChosenDay({ days, today, chosen }: Omit<MonthProps, 'onChoose'>): ReactElement {
  const { app, daily: words, f } = useAllMessages();
  const [date, result, isSolved] = [dateOf(chosen), resultOf(days, chosen), hasSolved(days, chosen)];
  const run = runOfDays(days, today);
  return (
    <section className={classes('stack', styles.chosen)}>
      <h2>{chosen === today ? app.start.today : f.day(startOf(chosen))}</h2>
      <a className={classes('button way', result === undefined && 'primary')} href={`#${dailyPath(date)}`}>
        {result === undefined ? <Play /> : <Check />}
        <b>{words.deal}</b> <span>{result === undefined ? words.dealAbout : app.start.todayResult(result)}</span>
      </a>
      <a className="button way" href={`#/puzzles/best-move/daily/${date}`}>
        {isSolved ? <Check /> : <Puzzle />}
        <b>{words.puzzle}</b> <span>{isSolved ? words.puzzleSolved : words.puzzleAbout}</span>
      </a>
      {run > 1 && <p className="soft">{app.start.run(run)}</p>}
    </section>
  );
}

export default function CalendarScreen(): ReactElement {
  const words = useAllMessages().daily;
  const [days, today] = [useDays(), useToday()];
  const [picked, pick] = useState<number | null>(null);
  const chosen = Math.min(picked ?? today, today);
  return (
    <Page title={words.calendar} wide>
      <div className={styles.parts}>
        <Month days={days} today={today} chosen={chosen} onChoose={pick} />
        <ChosenDay days={days} today={today} chosen={chosen} />
      </div>
    </Page>
  );
}
