import { LayoutGrid, Play } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { at } from '../../engine';
import { idOf, positionOf, PUZZLES, type Puzzle } from '../../puzzles/best-move';
import { recordAnswer, useProgress } from '../../store/preferences';
import { Exercise } from '../exercise/Exercise';
import { provenTask } from '../exercise/proven-task';
import { LinkButton } from '../parts/controls';
import { useAllMessages } from '../parts/all-messages';
import { useTitle } from '../parts/hooks';
import { goBack, replaceWith } from '../parts/navigation';
import { Page } from '../parts/Page';
import { gameName } from '../parts/players';
import { dayOf } from '../parts/useToday';
import { LIST_PATH, nextPath, puzzleOfDay, titleOf } from './course';

const ANSWERS = { met: 'right', missed: 'wrong', shown: 'helped' } as const;

function ToNextUnsolved(): null {
  useEffect(() => replaceWith(nextPath(useProgress.getState().bestMove.solved)), []);
  return null;
}

function NoSuchPuzzle(): ReactElement {
  const words = useAllMessages().bestMove;
  return (
    <Page title={words.missing.title} parent={LIST_PATH}>
      <div className="card stack">
        <p>{words.missing.text(at(PUZZLES, -1).number)}</p>
        <LinkButton primary to={`${LIST_PATH}/next`} icon={Play}>
          {words.list.next}
        </LinkButton>
        <LinkButton to={LIST_PATH} icon={LayoutGrid}>
          {words.all}
        </LinkButton>
      </div>
    </Page>
  );
}

function PuzzleScreen({ puzzle, title }: { puzzle: Puzzle; title: string }): ReactElement {
  const t = useAllMessages();
  const words = t.bestMove;
  const task = useMemo(() => provenTask(t, positionOf(puzzle), puzzle.goal), [t, puzzle]);
  const game = words.tables[puzzle.table] ?? gameName(t, task.position.rules);
  useTitle(`${title} · ${words.title} · ${t.app.name}`);
  return (
    <Exercise
      task={task}
      title={title}
      subtitle={`${words.themes[puzzle.theme]} · ${game}`}
      nextLabel={words.next}
      onResult={(result) => recordAnswer('bestMove', idOf(puzzle), ANSWERS[result])}
      onNext={() => replaceWith(nextPath(useProgress.getState().bestMove.solved, puzzle))}
      onBack={() => goBack(LIST_PATH)}
    />
  );
}

function DailyPuzzle(): ReactElement {
  // Taken once, so that midnight does not change the puzzle under the player's hand.
  const [puzzle] = useState(() => puzzleOfDay(dayOf(new Date())));
  return <PuzzleScreen puzzle={puzzle} title={useAllMessages().bestMove.daily} />;
}

/** `which` is a puzzle's name, `daily` or `next`. */
export default function BestMoveScreen({ which }: { which: string }): ReactElement {
  const t = useAllMessages();
  if (which === 'next') return <ToNextUnsolved />;
  if (which === 'daily') return <DailyPuzzle />;
  const puzzle = PUZZLES.find(({ name }) => name === which.replace(/^0+/, ''));
  return puzzle ? <PuzzleScreen key={puzzle.name} puzzle={puzzle} title={titleOf(t, puzzle)} /> : <NoSuchPuzzle />;
}
