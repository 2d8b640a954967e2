import { Check, ChevronLeft, ChevronRight, Play, Route, Target } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { range } from '../../../engine';
import { capitalised } from '../../../i18n/intl';
import { dateOf, dayOf, dealsOn, doneOn, isPlayed, resultOf, runOfDays, startOf, tryAt } from '../../../progress/days';
import { chosenGame } from '../../../progress/ladder';
import { recordsOver } from '../../../progress/rivals';
import { dayId, standingOf, trailPath } from '../../../progress/trails';
import type { Days } from '../../../storage/daily';
import { classes } from '../../kit/classes';
import { IconButton } from '../../kit/controls';
import { DataTable } from '../../kit/DataTable';
import { Digits } from '../../kit/Digits';
import { Page } from '../../kit/Page';
import { firstName } from '../../players/players';
import { Portrait } from '../../players/Portrait';
import { useDays, useMessages, useSettings, useTrails } from '../../services/app';
import { dailyPath } from '../../services/navigation';
import { useToday } from '../../services/useToday';
import styles from './calendar.module.css';

const WEEK = 7;

const STANDINGS = ['ahead', 'even', 'behind'] as const;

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
  const { app, daily: words, f } = useMessages();
  const done = doneOn(days, useTrails(), day);
  const result = dealsOn(day)
    .map((deal) => resultOf(days, deal))
    .find((edge) => edge !== undefined);
  const facts = [
    f.day(startOf(day)),
    result !== undefined && app.start.todayResult(result),
    done.trail && words.trailSolved,
    done.puzzle && words.puzzleSolved,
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
      <span aria-hidden>
        <Digits of={startOf(day).getUTCDate()} />
      </span>
      <span className="spoken">{facts.filter(Boolean).join('. ')}</span>
      {result !== undefined && <b aria-hidden>{f.signed(result)}</b>}
      {done.trail && <Route className={styles.trail} />}
      {done.puzzle && <Target />}
    </button>
  );
}

/** How the player's first tries compare with each rival's play of the same tiles. */
function Records({ days, span }: { days: Days; span: readonly number[] }): ReactElement | null {
  const t = useMessages();
  const { daily } = t;
  const records = recordsOver(days, span);
  if (records.length === 0) return null;
  return (
    <DataTable
      className={styles.records}
      columns={[daily.record.title, ...STANDINGS.map((standing) => daily.record[standing])]}
      rows={records.map((record) => [
        <>
          <Portrait level={record.level} />
          <span>{firstName(t, record.level)}</span>
        </>,
        ...STANDINGS.map((standing) => record[standing]),
      ])}
    />
  );
}

function Month(props: MonthProps): ReactElement {
  const { daily: words, f } = useMessages();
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
      <Records days={props.days} span={range(next - first).map((index) => first + index)} />
    </section>
  );
}

/** The three things that a day has. The first that is still open stands out. */
function ChosenDay({ days, today, chosen }: Omit<MonthProps, 'onChoose'>): ReactElement {
  const { app, daily: words, trails: trailWords, options, f } = useMessages();
  const trails = useTrails();
  const [date, done] = [dateOf(chosen), doneOn(days, trails, chosen)];
  const settings = useSettings();
  const ownGames = [chosenGame(settings), settings.ladder];
  const deals = dealsOn(chosen).filter(
    (deal) => deal.game === 'classic' || ownGames.includes(deal.game) || tryAt(days, deal),
  );
  const standing = standingOf(trails, dayId(date));
  const run = runOfDays(days, trails, today);
  const things = [
    ...deals.map((deal) => {
      const [result, isDone] = [resultOf(days, deal), isPlayed(days, deal)];
      return {
        path: dailyPath(date, deal.game),
        Icon: Play,
        name: f.facts(words.deal, deals.length > 1 && options.presets[deal.game].name),
        isDone,
        about: result !== undefined ? app.start.todayResult(result) : isDone ? words.practice : words.dealAbout,
      };
    }),
    {
      path: trailPath(dayId(date)),
      Icon: Route,
      name: words.trail,
      isDone: done.trail,
      about: standing === 'open' ? words.trailAbout : trailWords.list.standing[standing],
    },
    {
      path: `/puzzles/best-move/daily/${date}`,
      Icon: Target,
      name: words.puzzle,
      isDone: done.puzzle,
      about: done.puzzle ? words.puzzleSolved : words.puzzleAbout,
    },
  ];
  const next = things.find(({ isDone }) => !isDone);
  return (
    <section className={classes('stack', styles.chosen)}>
      <header>
        <h2>{f.day(startOf(chosen))}</h2>
        {run > 1 && <p className="soft">{app.start.run(run)}</p>}
      </header>
      {things.map(({ path, Icon, name, isDone, about }) => (
        <a key={path} className={classes('button way', path === next?.path && 'primary')} href={`#${path}`}>
          {isDone ? <Check className={styles.done} /> : <Icon />}
          <b>{name}</b> <span>{about}</span>
        </a>
      ))}
    </section>
  );
}

export default function CalendarScreen(): ReactElement {
  const { app, daily: words } = useMessages();
  const [days, today] = [useDays(), useToday()];
  const [picked, pick] = useState<number | null>(null);
  const chosen = Math.min(picked ?? today, today);
  return (
    <Page title={chosen === today ? app.start.today : words.calendar} wide>
      <div className={styles.parts}>
        <ChosenDay days={days} today={today} chosen={chosen} />
        <Month days={days} today={today} chosen={chosen} onChoose={pick} />
      </div>
    </Page>
  );
}
