import { ArrowRight, Check, LayoutGrid, Play } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { at, HUMAN, sortTiles } from '../../../engine';
import { lessonPath } from '../../../progress/next-step';
import {
  isLesson,
  LESSONS,
  nextLesson,
  POSITION_NUMBERS,
  positionId,
  presetOfLesson,
  unsolvedIn,
  type Lesson,
} from '../../../puzzles/lessons/course';
import GAINS from '../../../puzzles/lessons/gains.json';
import { lessonPosition } from '../../../puzzles/lessons/positions';
import { Table } from '../../board/Table';
import { TileRow } from '../../coach/TileRow';
import { Exercise } from '../../exercise/Exercise';
import { pictureLayout } from '../../exercise/picture-layout';
import type { Task } from '../../exercise/task';
import { describeChoice } from '../../exercise/words';
import { classes } from '../../kit/classes';
import { Button, LinkButton } from '../../kit/controls';
import { Digits } from '../../kit/Digits';
import { Page } from '../../kit/Page';
import { Sentence } from '../../kit/Sentence';
import { useMessages, useProgress } from '../../services/app';
import { goBack, replaceWith } from '../../services/navigation';
import { useTitle } from '../../services/viewport';
import { PATH, useLearned } from './learned';
import { lessonTask, lessonWords } from './lesson-task';
import styles from './path.module.css';

function useTask(lesson: Lesson, number: number): Task {
  const t = useMessages();
  const position = useMemo(() => lessonPosition(lesson, number), [lesson, number]);
  return useMemo(() => lessonTask(t, lesson, position), [t, lesson, position]);
}

/** A worked example: the right move lies on the table as the newest tile. */
function Picture({ lesson }: { lesson: Lesson }): ReactElement {
  const t = useMessages();
  const task = useTask(lesson, 0);
  const { line, text } = useMemo(() => task.answer(task.position), [task]);
  const after = at(line, 0);
  const kept = sortTiles(at(after.hands, HUMAN));
  const layout = useMemo(() => pictureLayout(at(line, 0)), [line]);
  return (
    <figure className={classes('card', styles.lessonPicture)}>
      <div role="img" aria-label={t.lessons.picture(describeChoice(t, task.position, after))}>
        <div className={styles.lessonTable} inert>
          <Table layout={layout} />
        </div>
      </div>
      <div className={styles.lessonHand}>
        <span className="soft">{t.lessons.kept}</span>
        <TileRow tiles={kept} label={t.f.and(kept)} />
      </div>
      <figcaption className="soft">
        <Sentence>{text}</Sentence>
      </figcaption>
    </figure>
  );
}

function Introduction({ lesson }: { lesson: Lesson }): ReactElement {
  const t = useMessages();
  const words = t.lessons;
  const learned = useProgress((progress) => progress.learned);
  const unsolved = unsolvedIn(lesson, learned);
  const next = nextLesson(learned, lesson);
  return (
    <Page title={t.app.ideas[lesson]} parent={PATH} wide className={styles.lessonPage}>
      <p className={styles.lessonAbout}>{lessonWords(t, lesson).about}</p>
      <Picture lesson={lesson} />
      {unsolved.length > 0 ? (
        <LinkButton primary to={lessonPath(lesson, unsolved[0])} icon={Play}>
          {words.practise}
        </LinkButton>
      ) : (
        <div className="stack">
          <p>{words.finished}</p>
          <Button primary icon={ArrowRight} onClick={() => (next ? replaceWith(lessonPath(next)) : goBack(PATH))}>
            {next ? words.nextLesson : words.missing.all}
          </Button>
        </div>
      )}
      <nav className="row fill" aria-label={words.positions}>
        {POSITION_NUMBERS.map((number) => {
          const name = words.position(number, POSITION_NUMBERS.length);
          const isSolved = !unsolved.includes(number);
          return (
            <a
              key={number}
              className="button"
              href={`#${lessonPath(lesson, number)}`}
              aria-label={isSolved ? words.solvedPosition(name) : name}
            >
              {isSolved && <Check size={20} className={styles.done} />}
              <span>
                <Digits of={number} />
              </span>
            </a>
          );
        })}
      </nav>
      <p className="soft">{words.gain(GAINS[lesson].points, t.options.presets[presetOfLesson(lesson)].name)}</p>
      {lesson in t.partner.lessons && <p className="soft">{t.partner.onlyCustoms}</p>}
    </Page>
  );
}

function Practice({ lesson, number }: { lesson: Lesson; number: number }): ReactElement {
  const { learnedNow, markLearned } = useLearned();
  const t = useMessages();
  const task = useTask(lesson, number);
  const position = t.lessons.position(number, POSITION_NUMBERS.length);
  const toLesson = (): void => goBack(lessonPath(lesson));
  useTitle(position, t.app.ideas[lesson]);

  function goOn(): void {
    const next = unsolvedIn(lesson, learnedNow()).find((other) => other > number);
    if (next) replaceWith(lessonPath(lesson, next));
    else toLesson();
  }

  return (
    <Exercise
      task={task}
      title={t.lessons.lesson(LESSONS.indexOf(lesson) + 1)}
      subtitle={t.f.facts(position, t.options.presets[presetOfLesson(lesson)].name)}
      nextLabel={t.lessons.next}
      onResult={(result) => result === 'met' && markLearned(positionId(lesson, number))}
      onNext={goOn}
      onBack={toLesson}
    />
  );
}

/** Without a `number` it shows the idea, and with one a position to play. */
export default function LessonScreen({ name, number }: { name: string; number: string | undefined }): ReactElement {
  const { missing } = useMessages().lessons;
  if (isLesson(name) && number === undefined) return <Introduction lesson={name} />;
  if (isLesson(name) && POSITION_NUMBERS.includes(Number(number)))
    return <Practice lesson={name} number={Number(number)} />;
  return (
    <Page title={missing.title} parent={PATH}>
      <LinkButton primary to={PATH} icon={LayoutGrid}>
        {missing.all}
      </LinkButton>
    </Page>
  );
}
