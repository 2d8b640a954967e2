import { CalendarDays } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { dayOf, readDay } from '../../progress/days';
import { useAllMessages } from '../services/all-messages';
import { CALENDAR_PATH } from '../services/navigation';
import { LinkButton } from './controls';
import { Page } from './Page';

interface OnDayProps {
  /** As the address gives it. Without one it is today. */
  readonly date: string | undefined;
  readonly children: (day: number, isToday: boolean) => ReactElement;
}

/** The screen of a day that has come, or else why there is none. */
export function OnDay({ date, children }: OnDayProps): ReactElement {
  const words = useAllMessages().daily;
  // Taken once, so that midnight does not change the tiles under the player's hand.
  const [today] = useState(() => dayOf(new Date()));
  const day = date === undefined ? today : readDay(date);
  if (day !== null && day <= today) return children(day, day === today);
  return (
    <Page title={words.calendar} parent={CALENDAR_PATH}>
      <p className="card">{day === null ? words.noSuchDate : words.notYet}</p>
      <LinkButton primary to={CALENDAR_PATH} icon={CalendarDays}>
        {words.calendar}
      </LinkButton>
    </Page>
  );
}
