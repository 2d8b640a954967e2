import { CalendarDays } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { PresetName } from '../../engine';
import { dayOf, readDay } from '../../progress/days';
import { LADDER_GAMES } from '../../progress/ladder';
import { useMessages } from '../services/app';
import { CALENDAR_PATH } from '../services/navigation';
import { DeadEnd } from './Page';

interface OnDayProps {
  /** As the address gives it. Without one it is today. */
  readonly date: string | undefined;
  /** As the address gives it. Without one it is Classic. */
  readonly game?: string | undefined;
  readonly children: (day: number, isToday: boolean, game: PresetName) => ReactElement;
}

/** The screen of a day that has come, or else why there is none. */
export function OnDay({ date, game: name = 'classic', children }: OnDayProps): ReactElement {
  const words = useMessages().daily;
  // Taken once, so that midnight does not change the tiles under the player's hand.
  const [today] = useState(() => dayOf(new Date()));
  const day = date === undefined ? today : readDay(date);
  // A link may have picked up a full stop or a bracket.
  const game = LADDER_GAMES.find((each) => each === /^[\w-]*/.exec(name.toLowerCase())?.[0]);
  if (game && day !== null && day <= today) return children(day, day === today, game);
  const why = day === null ? words.noSuchDate : game ? words.notYet : words.noSuchGame;
  return <DeadEnd title={words.calendar} why={why} to={CALENDAR_PATH} label={words.calendar} icon={CalendarDays} />;
}
