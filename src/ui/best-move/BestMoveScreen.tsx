import { LayoutGrid, Play } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { PUZZLES } from '../../puzzles/best-move';
import { useProgress } from '../../store/preferences';
import { LinkButton } from '../parts/controls';
import { useAllMessages } from '../parts/all-messages';
import { replaceWith } from '../parts/navigation';
import { Page } from '../parts/Page';
import { LIST_PATH, nextPath, todaysIndex } from './course';
import { Puzzle } from './Puzzle';

function ToNextUnsolved(): null {
  useEffect(() => replaceWith(nextPath(useProgress.getState().bestMove.solved)), []);
  return null;
}

function NoSuchPuzzle(): ReactElement {
  const words = useAllMessages().bestMove;
  return (
    <Page title={words.missing.title} parent={LIST_PATH}>
      <div className="card stack">
        <p>{words.missing.text(PUZZLES.length)}</p>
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

/** `which` is a number from 1, `daily` or `next`. */
export default function BestMoveScreen({ which }: { which: string }): ReactElement {
  const words = useAllMessages().bestMove;
  // Taken once, so that midnight does not change the puzzle under the player's hand.
  const [today] = useState(todaysIndex);
  if (which === 'next') return <ToNextUnsolved />;
  if (which === 'daily') return <Puzzle index={today} title={words.daily} />;
  const number = /^\d+$/.test(which) ? Number(which) : 0;
  if (number < 1 || number > PUZZLES.length) return <NoSuchPuzzle />;
  return <Puzzle key={number} index={number - 1} title={words.puzzle(number)} />;
}
