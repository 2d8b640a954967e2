import { ChevronRight, Link, Play } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { quote } from '../../engine';
import { entryOf, nextUnsolvedId, type Entry } from '../../puzzles/placement';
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

function OpenPuzzle({ entry }: { entry: Entry }): ReactElement {
  const t = useAllMessages().placement;
  const { id, number, chapter, puzzle, nextId } = entry;
  const attempt = useAttempt(entry);
  const [isSharing, setSharing] = useState(false);
  const tools = (
    <>
      <IconButton icon={Link} label={t.share} onClick={() => setSharing(true)} />
      <IconButton icon={ChevronRight} label={t.skip} onClick={() => replaceWith(puzzlePath(nextId))} />
    </>
  );
  return (
    <Page
      className="placement"
      title={chapter === 'intro' ? t.course.introPuzzle(number) : t.puzzleTitle(number, t.chapters[chapter].name)}
      parent={COURSE_PATH}
      tools={tools}
    >
      {puzzle.kind === 'choose' && <Choose puzzle={puzzle} attempt={attempt} />}
      {puzzle.kind === 'place' && <Place puzzle={puzzle} attempt={attempt} />}
      {puzzle.kind === 'spot' && <Spot puzzle={puzzle} attempt={attempt} />}
      {isSharing && (
        <Dialog title={t.share} onClose={() => setSharing(false)}>
          <LinkBox link={`${appAddress()}?puzzle=placement&n=${id}`} />
        </Dialog>
      )}
    </Page>
  );
}

function NextPuzzle(): null {
  useEffect(() => replaceWith(puzzlePath(nextUnsolvedId(useProgress.getState().placement.solved))), []);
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
  const entry = useMemo(() => entryOf(which), [which]);
  if (which === 'next') return <NextPuzzle />;
  return entry ? <OpenPuzzle key={which} entry={entry} /> : <NoSuchPuzzle which={which} />;
}
