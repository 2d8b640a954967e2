import { ChevronRight, Link, Play } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { quote } from '../../engine';
import { chapterOf, nextUnsolved, puzzleAt } from '../../puzzles/placement';
import { appAddress } from '../../store/links';
import { useProgress } from '../../store/preferences';
import { IconButton, LinkButton } from '../parts/controls';
import { Dialog } from '../parts/Dialog';
import { LinkBox } from '../parts/LinkBox';
import { useAllMessages } from '../parts/all-messages';
import { replaceWith } from '../parts/navigation';
import { Page } from '../parts/Page';
import { Choose } from './Choose';
import { COURSE_PATH, puzzlePath } from '../diagram/paths';
import { Place } from './Place';
import { Spot } from './Spot';
import { useAttempt } from './useAttempt';
import './puzzle.css';

const PUZZLE_NUMBER = /^[1-9]\d{0,11}$/;

function NumberedPuzzle({ number }: { number: number }): ReactElement {
  const t = useAllMessages().placement;
  const puzzle = useMemo(() => puzzleAt(number), [number]);
  const attempt = useAttempt(number);
  const [isSharing, setSharing] = useState(false);
  const tools = (
    <>
      <IconButton icon={Link} label={t.share} onClick={() => setSharing(true)} />
      <IconButton icon={ChevronRight} label={t.skip} onClick={() => replaceWith(puzzlePath(number + 1))} />
    </>
  );
  return (
    <Page
      className="placement"
      title={t.puzzleTitle(number, t.chapters[chapterOf(number)].name)}
      parent={COURSE_PATH}
      tools={tools}
    >
      {puzzle.kind === 'choose' && <Choose puzzle={puzzle} attempt={attempt} />}
      {puzzle.kind === 'place' && <Place puzzle={puzzle} attempt={attempt} />}
      {puzzle.kind === 'spot' && <Spot puzzle={puzzle} attempt={attempt} />}
      {isSharing && (
        <Dialog title={t.share} onClose={() => setSharing(false)}>
          <LinkBox link={`${appAddress()}?puzzle=placement&n=${number}`} />
        </Dialog>
      )}
    </Page>
  );
}

function NextPuzzle(): null {
  useEffect(() => replaceWith(puzzlePath(nextUnsolved(useProgress.getState().placement.solved))), []);
  return null;
}

function NoSuchPuzzle({ which }: { which: string }): ReactElement {
  const { missing } = useAllMessages().placement;
  return (
    <Page title={missing.title} parent={COURSE_PATH}>
      <div className="card stack">
        <p>{missing.text(quote(which))}</p>
        <LinkButton primary icon={Play} to={puzzlePath('next')}>
          {missing.next}
        </LinkButton>
        <LinkButton to={COURSE_PATH}>{missing.all}</LinkButton>
      </div>
    </Page>
  );
}

export default function PlacementScreen({ which }: { which: string }): ReactElement {
  if (which === 'next') return <NextPuzzle />;
  return PUZZLE_NUMBER.test(which) ? (
    <NumberedPuzzle key={which} number={Number(which)} />
  ) : (
    <NoSuchPuzzle which={which} />
  );
}
