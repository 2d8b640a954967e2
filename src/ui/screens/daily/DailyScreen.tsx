import { CalendarDays, House } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { playWhileLegal } from '../../../engine';
import { isVoid, startOf } from '../../../progress/days';
import { dealOfDay, dealtMatch, OPPONENT } from '../../../puzzles/daily';
import type { Scene } from '../../../scene/scene';
import { IconButton } from '../../kit/controls';
import { OnDay } from '../../kit/OnDay';
import { usePlayers } from '../../players/usePlayers';
import { Bars } from '../../round/Frame';
import { Game } from '../../round/Game';
import { GoOn } from '../../round/GoOn';
import { PLAIN_MATCH, type Mode } from '../../round/mode';
import { RoundSummary } from '../../round/RoundSummary';
import { SoundSwitch } from '../../round/SoundSwitch';
import { useMatchApart } from '../../round/useMatchApart';
import { useAllMessages } from '../../services/all-messages';
import { useApp, useDays } from '../../services/app';
import { CALENDAR_PATH, goHome, goTo } from '../../services/navigation';
import { DailyResult } from './DailyResult';
import styles from './daily.module.css';

interface DayProps {
  readonly day: number;
  readonly isToday: boolean;
}

interface TryProps extends DayProps {
  readonly isFirst: boolean;
  readonly onAgain: () => void;
}

/** The same for everyone, so it has no hints. A later try is kept nowhere. */
const PRACTICE: Mode = { ...PLAIN_MATCH, isOneRound: true, hasHints: false, hasSheets: false, keep: () => undefined };

function Try({ day, isToday, isFirst, onAgain }: TryProps): ReactElement | null {
  const { days, newMatches } = useApp();
  const isPractice = useDays((stored) => isVoid(stored, day)) || !isFirst;
  const scene = useMatchApart(() => {
    const { seed } = dealOfDay(day);
    const match = playWhileLegal(dealtMatch(seed), isFirst ? days.movesOf(day) : []);
    const mode: Mode = isFirst ? { ...PRACTICE, keep: (saved) => days.keepTry(day, saved) } : PRACTICE;
    return [newMatches.unstoredMatch(match, { seed, levels: [null, OPPONENT] }), mode];
  });
  return scene && <DailyTable {...{ day, isToday, scene, isPractice, onAgain }} />;
}

type TableProps = Omit<TryProps, 'isFirst'> & { readonly scene: Scene; readonly isPractice: boolean };

function DailyTable({ day, isToday, scene, isPractice, onAgain }: TableProps): ReactElement {
  const t = useAllMessages();
  const words = t.daily;
  const { saved, stage, round, moment } = scene;
  const players = usePlayers(saved);
  const title = isToday ? t.app.start.today : t.f.day(startOf(day));
  const panel =
    stage === 'standings' && round && moment ? (
      <DailyResult {...{ day, round, moment, players, isPractice, onAgain }} />
    ) : (
      <RoundSummary scene={scene} players={players}>
        <GoOn label={words.compare} />
      </RoundSummary>
    );
  return (
    <Game scene={scene} mode={PRACTICE} title={title} players={players} panel={panel}>
      <Bars
        start={
          <>
            <IconButton icon={House} label={t.app.home} data-action="back" onClick={goHome} />
            <p className={styles.title}>
              <b>{title}</b> <span>{isPractice ? words.practice : words.oneRound}</span>
            </p>
          </>
        }
        end={
          <>
            <SoundSwitch />
            <IconButton icon={CalendarDays} label={words.calendar} onClick={() => goTo(CALENDAR_PATH)} />
          </>
        }
      />
    </Game>
  );
}

export default function DailyScreen({ date }: { date: string | undefined }): ReactElement {
  const [tries, setTries] = useState(0);
  return (
    <OnDay date={date}>
      {(day, isToday) => (
        <Try key={tries} {...{ day, isToday }} isFirst={tries === 0} onAgain={() => setTries(tries + 1)} />
      )}
    </OnDay>
  );
}
