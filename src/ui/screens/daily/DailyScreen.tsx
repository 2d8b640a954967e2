import { CalendarDays, House } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { at, playWhileLegal } from '../../../engine';
import { isVoid, startOf } from '../../../progress/days';
import { dealOfDay, dealtMatch, OPPONENT } from '../../../puzzles/daily';
import type { SavedMatch } from '../../../storage/entry';
import { IconButton } from '../../kit/controls';
import { OnDay } from '../../kit/OnDay';
import { CastContext, useCast } from '../../players/cast';
import { playersOf } from '../../players/players';
import { Bars } from '../../round/Frame';
import { GameFrame } from '../../round/GameFrame';
import { GoOn } from '../../round/GoOn';
import { momentOfMatch } from '../../round/outcome';
import { Play } from '../../round/Play';
import { RoundSummary } from '../../round/RoundSummary';
import { SoundSwitch } from '../../round/SoundSwitch';
import { useAllMessages } from '../../services/all-messages';
import { useApp, useDays, useSession } from '../../services/app';
import { CALENDAR_PATH, goHome, goTo } from '../../services/navigation';
import { DailyResult } from './DailyResult';
import styles from './daily.module.css';

interface DayProps {
  readonly day: number;
  readonly isToday: boolean;
}

interface DailyTableProps extends DayProps {
  readonly saved: SavedMatch;
  readonly isPractice: boolean;
  readonly onAgain: () => void;
}

function DailyTable({ day, isToday, saved, isPractice, onAgain }: DailyTableProps): ReactElement {
  const t = useAllMessages();
  const words = t.daily;
  const { match, details } = saved;
  const players = useMemo(() => playersOf(t, match.rules, details.names), [t, match.rules, details.names]);
  const round = at(match.rounds, 0);
  const showsResult = useSession((session) => session.standings);
  const finale = showsResult && round.result ? momentOfMatch(match.rules, round.result.winners) : null;
  const title = isToday ? t.app.start.today : t.f.day(startOf(day));
  const ending = finale ? (
    <DailyResult day={day} round={round} moment={finale} players={players} isPractice={isPractice} onAgain={onAgain} />
  ) : (
    round.result && (
      <RoundSummary round={round} result={round.result} players={players}>
        <GoOn label={words.compare} />
      </RoundSummary>
    )
  );

  return (
    <CastContext value={useCast(details, round)}>
      <GameFrame shown={saved} finale={finale} title={title} players={players}>
        <Bars
          start={
            <>
              {' '}
              <IconButton icon={House} label={t.app.home} data-action="back" onClick={goHome} />
              <p className={styles.title}>
                <b>{title}</b> <span>{isPractice ? words.practice : words.oneRound}</span>
              </p>
            </>
          }
          end={
            <>
              {' '}
              <SoundSwitch />
              <IconButton icon={CalendarDays} label={words.calendar} onClick={() => goTo(CALENDAR_PATH)} />
            </>
          }
        />
        <Play round={round} players={players} ending={ending} />
      </GameFrame>
    </CastContext>
  );
}

function DealOfDay({ day, isToday }: DayProps): ReactElement | null {
  const { days, session, newMatches } = useApp();
  const saved = useSession((session) => (session.kind === 'daily' ? session.saved : null));
  const isDayVoid = useDays((stored) => isVoid(stored, day));
  /** The first try is number 0. The later ones are kept nowhere. */
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const { seed } = dealOfDay(day);
    const match = playWhileLegal(dealtMatch(seed), attempt === 0 ? days.movesOf(day) : []);
    session.openDaily(
      newMatches.unstoredMatch(match, { seed, levels: [null, OPPONENT] }),
      (changed) => attempt === 0 && days.keepTry(day, changed),
    );
    return session.closeMatch;
  }, [day, attempt]);

  const table = { day, isToday, isPractice: attempt > 0 || isDayVoid, onAgain: () => setAttempt(attempt + 1) };
  return saved && <DailyTable key={saved.id} saved={saved} {...table} />;
}

export default function DailyScreen({ date }: { date: string | undefined }): ReactElement {
  return <OnDay date={date}>{(day, isToday) => <DealOfDay day={day} isToday={isToday} />}</OnDay>;
}
