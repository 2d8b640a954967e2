import { LayoutGrid, RotateCcw } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { quote, range } from '../../../engine';
import { dateOf, startOf } from '../../../progress/days';
import {
  dayId,
  endlessId,
  nextEndlessId,
  nextInCourse,
  nextTrailId,
  trailPath,
  TRAILS_PATH,
} from '../../../progress/trails';
import { chapterOf, COURSE_LENGTH } from '../../../puzzles/trails/chapters';
import { COURSE } from '../../../puzzles/trails/course';
import type { Trail, TrailLevel } from '../../../puzzles/trails/types';
import { createTrailKeeper } from '../../../state/trails';
import { Button } from '../../kit/controls';
import { OnDay } from '../../kit/OnDay';
import { DeadEnd, Page } from '../../kit/Page';
import { useApp, useMessages, useTrails } from '../../services/app';
import { CALENDAR_PATH, replaceWith } from '../../services/navigation';
import { TrailGame, type Billing } from './TrailGame';

function CourseTrail({ number, trail }: { number: number; trail: Trail }): ReactElement {
  const { trails: words, app } = useMessages();
  const trails = useTrails();
  const { name, lesson } = words.chapters[chapterOf(number)];
  const [solvedBefore] = useState(trails.solved);
  const completes = (numbers: readonly number[]): boolean =>
    !solvedBefore.includes(String(number)) && numbers.every((each) => trails.solved.includes(String(each)));
  const course = range(COURSE_LENGTH).map((index) => index + 1);
  const endsChapter = completes(course.filter((each) => chapterOf(each) === chapterOf(number)));
  const next = nextInCourse(trails, number);
  // A button that leads anywhere but to the following trail says where.
  const label =
    next === null ? app.puzzles.endless : next === number + 1 ? words.actions.next : app.puzzles.trail(next);
  const billing: Billing = {
    id: String(number),
    title: app.puzzles.trail(number),
    subtitle: name,
    parent: TRAILS_PATH,
    opening: lesson,
    milestone: completes(course) ? words.prompt.courseDone : endsChapter ? words.prompt.chapterDone(name) : null,
    onward: { label, go: () => replaceWith(trailPath(nextTrailId(trails, number))) },
  };
  return <TrailGame trail={trail} billing={billing} />;
}

interface MadeProps {
  readonly ask: () => Promise<Trail | null>;
  readonly billing: Omit<Billing, 'opening' | 'milestone' | 'subtitle'>;
}

/** A trail that the worker makes. That takes a moment, in which the felt stays bare. */
function MadeTrail({ ask, billing }: MadeProps): ReactElement | null {
  const t = useMessages();
  const words = t.trails;
  const [trail, setTrail] = useState<Trail | null>();
  const make = useEffectEvent(() => void ask().then(setTrail));
  useEffect(() => {
    if (trail === undefined) make();
  }, [trail]);

  if (trail === undefined) return null;
  if (trail) {
    const rest = { subtitle: words.level(trail.level), opening: words.prompt.goal, milestone: null };
    return <TrailGame trail={trail} billing={{ ...billing, ...rest }} />;
  }
  return (
    <Page title={billing.title} parent={billing.parent}>
      <p className="card">{words.missing.failed}</p>
      <Button primary icon={RotateCcw} onClick={() => setTrail(undefined)}>
        {t.app.crash.reload}
      </Button>
    </Page>
  );
}

function EndlessTrail({ level, number }: { level: TrailLevel; number: number }): ReactElement {
  const words = useMessages().trails;
  const { askEndless } = useApp().part(createTrailKeeper);
  const trails = useTrails();
  const go = (): void => replaceWith(trailPath(nextEndlessId(trails, level, number)));
  const billing = {
    id: endlessId(level, number),
    title: words.endlessNumber(number),
    parent: TRAILS_PATH,
    onward: { label: words.actions.next, go },
  };
  return <MadeTrail ask={() => askEndless(level, number)} billing={billing} />;
}

function DayTrail({ day, isToday }: { day: number; isToday: boolean }): ReactElement {
  const { trails: words, daily, f } = useMessages();
  const { askOfDay } = useApp().part(createTrailKeeper);
  const billing = {
    id: dayId(dateOf(day)),
    title: isToday ? words.ofToday : words.ofDay(f.day(startOf(day))),
    parent: CALENDAR_PATH,
    onward: { label: daily.calendar, go: () => replaceWith(CALENDAR_PATH) },
  };
  return <MadeTrail ask={() => askOfDay(day)} billing={billing} />;
}

function ToNextTrail(): null {
  const id = useTrails(nextTrailId);
  useEffect(() => replaceWith(trailPath(id)), [id]);
  return null;
}

function NoSuchTrail({ which }: { which: string }): ReactElement {
  const { missing, list } = useMessages().trails;
  const why = missing.text(quote(which), COURSE_LENGTH);
  return <DeadEnd title={missing.title} why={why} to={TRAILS_PATH} label={list.all} icon={LayoutGrid} />;
}

/** `which` is a trail's id, `today` or `next`. A link may have picked up a full stop or a bracket on its way. */
export default function TrailScreen({ which }: { which: string }): ReactElement {
  const name = which.toLowerCase().replace(/(?:%[\da-f]{2}|[^\p{L}\p{N}])+$/u, '');
  if (name === 'next') return <ToNextTrail />;
  if (name === 'today' || name.startsWith('day/')) {
    return <OnDay date={name.split('/')[1]}>{(day, isToday) => <DayTrail day={day} isToday={isToday} />}</OnDay>;
  }
  const [, number, level] = /^endless\/([1-9]\d{0,11})\/level-([1-5])$/.exec(name) ?? [];
  if (level) return <EndlessTrail level={Number(level) as TrailLevel} number={Number(number)} />;
  const trail = /^\d+$/.test(name) && COURSE[Number(name) - 1];
  return trail ? <CourseTrail number={Number(name)} trail={trail} /> : <NoSuchTrail which={which} />;
}
