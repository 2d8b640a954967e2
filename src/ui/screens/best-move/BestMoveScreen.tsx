import { useEffect, useMemo, type ReactElement } from 'react';
import { at } from '../../../engine';
import { startOf } from '../../../progress/days';
import { idOf, positionOf, PUZZLES, type Puzzle } from '../../../puzzles/best-move';
import { Exercise } from '../../exercise/Exercise';
import { provenTask } from '../../exercise/proven-task';
import { OnDay } from '../../kit/OnDay';
import { DeadEnd } from '../../kit/Page';
import { gameName } from '../../players/players';
import { useApp, useMessages } from '../../services/app';
import { goBack, replaceWith } from '../../services/navigation';
import { useTitle } from '../../services/viewport';
import { LIST_PATH, nextPath, puzzleOfDay, titleOf } from './course';

const ANSWERS = { met: 'right', missed: 'wrong', shown: 'helped' } as const;

function ToNextUnsolved(): null {
  const { preferences } = useApp();
  useEffect(() => replaceWith(nextPath(preferences.progressStore.getState().bestMove.solved)), [preferences]);
  return null;
}

function NoSuchPuzzle(): ReactElement {
  const { missing, all } = useMessages().bestMove;
  return <DeadEnd title={missing.title} why={missing.text(at(PUZZLES, -1).number)} to={LIST_PATH} label={all} />;
}

interface PuzzleProps {
  readonly puzzle: Puzzle;
  readonly title: string;
  readonly onSolved?: () => void;
}

function PuzzleScreen({ puzzle, title, onSolved }: PuzzleProps): ReactElement {
  const t = useMessages();
  const { preferences } = useApp();
  const words = t.bestMove;
  const task = useMemo(() => provenTask(t, positionOf(puzzle), puzzle.goal), [t, puzzle]);
  const game = words.tables[puzzle.table] ?? gameName(t, task.position.rules);
  function record(result: keyof typeof ANSWERS): void {
    preferences.recordAnswer('bestMove', idOf(puzzle), ANSWERS[result]);
    if (result === 'met') onSolved?.();
  }
  useTitle(title, words.title);
  return (
    <Exercise
      task={task}
      title={title}
      subtitle={t.f.facts(words.themes[puzzle.theme], game)}
      nextLabel={words.next}
      onResult={record}
      onNext={() => replaceWith(nextPath(preferences.progressStore.getState().bestMove.solved, puzzle))}
      onBack={() => goBack(LIST_PATH)}
    />
  );
}

function DailyPuzzle({ day, isToday }: { day: number; isToday: boolean }): ReactElement {
  const { bestMove, daily, f } = useMessages();
  const { days } = useApp();
  const title = isToday ? bestMove.daily : daily.puzzleOf(f.day(startOf(day)));
  return <PuzzleScreen puzzle={puzzleOfDay(day)} title={title} onSolved={() => days.keepSolved(day)} />;
}

/** `which` is a puzzle's name, `next`, or `daily` with a date after a slash if it is not today's. */
export default function BestMoveScreen({ which }: { which: string }): ReactElement {
  const t = useMessages();
  const [first, date] = which.split('/');
  if (which === 'next') return <ToNextUnsolved />;
  if (first === 'daily')
    return <OnDay date={date}>{(day, isToday) => <DailyPuzzle day={day} isToday={isToday} />}</OnDay>;
  const puzzle = PUZZLES.find(({ name }) => name === which.replace(/^0+/, ''));
  return puzzle ? <PuzzleScreen key={puzzle.name} puzzle={puzzle} title={titleOf(t, puzzle)} /> : <NoSuchPuzzle />;
}
