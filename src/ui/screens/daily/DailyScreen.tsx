import { CalendarDays, House } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { isVoid, runOfDays, startOf, type DayDeal } from '../../../progress/days';
import type { Scene } from '../../../scene/scene';
import { matchOfDay } from '../../../state/day-play';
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
import { useApp, useDays, useMessages, useTrails } from '../../services/app';
import { CALENDAR_PATH, goHome, goTo } from '../../services/navigation';
import { DailyResult } from './DailyResult';
import styles from './daily.module.css';

interface DayProps {
  readonly deal: DayDeal;
  readonly isToday: boolean;
}

interface TryProps extends DayProps {
  readonly isFirst: boolean;
  readonly onAgain: () => void;
}

/** The same for everyone, so it has no hints. A later try is kept nowhere. */
const PRACTICE: Mode = { ...PLAIN_MATCH, isOneRound: true, hasHints: false, hasSheets: false, keep: () => undefined };

function Try({ deal, isToday, isFirst, onAgain }: TryProps): ReactElement | null {
  const app = useApp();
  const isPractice = useDays((stored) => isVoid(stored, deal)) || !isFirst;
  const scene = useMatchApart(() => [
    matchOfDay(app, deal, isFirst ? app.days.movesOf(deal) : []),
    isFirst ? { ...PRACTICE, keep: (saved) => app.days.keepTry(deal, saved) } : PRACTICE,
  ]);
  return scene && <DailyTable {...{ deal, isToday, scene, isPractice, onAgain }} />;
}

type TableProps = Omit<TryProps, 'isFirst'> & { readonly scene: Scene; readonly isPractice: boolean };

function DailyTable({ deal, isToday, scene, isPractice, onAgain }: TableProps): ReactElement {
  const t = useMessages();
  const words = t.daily;
  const { saved, stage, round, moment } = scene;
  const players = usePlayers(saved);
  const title = isToday ? t.app.start.today : t.f.day(startOf(deal.day));
  const run = runOfDays(useDays(), useTrails(), deal.day);
  const panel =
    stage === 'standings' && round && moment ? (
      <DailyResult {...{ deal, round, moment, players, isPractice, onAgain }} />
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
              <b>{t.f.facts(title, isToday && run > 1 && t.app.start.run(run))}</b>{' '}
              <span>{isPractice ? words.practice : words.oneRound(t.options.presets[deal.game].name)}</span>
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

export default function DailyScreen({ date, game: name }: Record<'date' | 'game', string | undefined>): ReactElement {
  const [tries, setTries] = useState(0);
  return (
    <OnDay date={date} game={name}>
      {(day, isToday, game) => (
        <Try
          key={tries}
          deal={{ day, game }}
          isToday={isToday}
          isFirst={tries === 0}
          onAgain={() => setTries(tries + 1)}
        />
      )}
    </OnDay>
  );
}
