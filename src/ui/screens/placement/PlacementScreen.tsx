import { ChevronRight, Link } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { quote } from '../../../engine';
import { entryOf, nextUnsolvedId, type Entry } from '../../../puzzles/placement';
import { COURSE_PATH } from '../../diagram/paths';
import { IconButton } from '../../kit/controls';
import { Dialog } from '../../kit/Dialog';
import { LinkBox } from '../../kit/LinkBox';
import { DeadEnd, Page } from '../../kit/Page';
import { useApp, useMessages } from '../../services/app';
import { replaceWith } from '../../services/navigation';
import { Choose } from './Choose';
import { pathTo } from './path-to';
import { Place } from './Place';
import { Spot } from './Spot';
import { useAttempt } from './useAttempt';
import styles from './puzzle.module.css';

function OpenPuzzle({ entry }: { entry: Entry }): ReactElement {
  const t = useMessages().placement;
  const { id, number, chapter, puzzle, nextId } = entry;
  const attempt = useAttempt(entry);
  const [isSharing, setSharing] = useState(false);
  const tools = (
    <>
      <IconButton icon={Link} label={t.share} onClick={() => setSharing(true)} />
      <IconButton icon={ChevronRight} label={t.skip} onClick={() => replaceWith(pathTo(nextId))} />
    </>
  );
  return (
    <Page
      className={styles.placement}
      title={chapter === 'intro' ? t.course.introPuzzle(number) : t.puzzleTitle(number, t.chapters[chapter].name)}
      parent={COURSE_PATH}
      tools={tools}
    >
      {puzzle.kind === 'choose' && <Choose puzzle={puzzle} attempt={attempt} />}
      {puzzle.kind === 'place' && <Place puzzle={puzzle} attempt={attempt} />}
      {puzzle.kind === 'spot' && <Spot puzzle={puzzle} attempt={attempt} />}
      {isSharing && (
        <Dialog title={t.share} onClose={() => setSharing(false)}>
          <LinkBox link={`?puzzle=placement&n=${id}`} />
        </Dialog>
      )}
    </Page>
  );
}

function NextPuzzle(): null {
  const { preferences } = useApp();
  useEffect(
    () => replaceWith(pathTo(nextUnsolvedId(preferences.progressStore.getState().placement.solved))),
    [preferences],
  );
  return null;
}

function NoSuchPuzzle({ which }: { which: string }): ReactElement {
  const { missing } = useMessages().placement;
  return <DeadEnd title={missing.title} why={missing.text(quote(which))} to={COURSE_PATH} label={missing.all} />;
}

export default function PlacementScreen({ which }: { which: string }): ReactElement {
  const entry = useMemo(() => entryOf(which), [which]);
  if (which === 'next') return <NextPuzzle />;
  return entry ? <OpenPuzzle key={which} entry={entry} /> : <NoSuchPuzzle which={which} />;
}
