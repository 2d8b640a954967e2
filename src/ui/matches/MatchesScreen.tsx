import { ArchiveRestore, ChartLine, Download, Ellipsis, FolderOpen, Save, Trash2, type LucideIcon } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import {
  deleteMatch,
  discardSetAside,
  fetchMatch,
  finishedMatches,
  thingsSetAside,
  unfinishedMatches,
  type SetAside,
} from '../../store/library';
import type { SavedMatch } from '../../store/session';
import { Button, IconButton, LinkButton } from '../parts/controls';
import { Dialog } from '../parts/Dialog';
import { exportBackup, exportSetAside, openFiles } from '../parts/files';
import { useFromLibrary } from '../parts/hooks';
import { useMessages } from '../parts/messages';
import { goTo, matchPath, reviewPath } from '../parts/navigation';
import { Page } from '../parts/Page';
import { describeTable } from '../parts/players';
import { listFinished, listUnfinished, MatchRow, type Listed } from '../saved/MatchRow';
import { ShareMatch } from '../saved/ShareMatch';

const PAGE_SIZE = 30;

function MatchList({
  title,
  matches,
  onChoose,
}: {
  title: string;
  matches: readonly Listed[];
  onChoose: (id: string) => void;
}): ReactElement | null {
  const t = useMessages();
  const [shown, setShown] = useState(PAGE_SIZE);
  if (matches.length === 0) return null;
  return (
    <section className="stack">
      <h2>{title}</h2>
      <ul className="match-list">
        {matches.slice(0, shown).map((listed) => (
          <MatchRow key={listed.id} listed={listed}>
            <IconButton
              icon={Ellipsis}
              label={t.matches.actionsFor(describeTable(t, listed.rules, listed.levels))}
              onClick={() => onChoose(listed.id)}
            />
          </MatchRow>
        ))}
      </ul>
      {matches.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t.matches.showMore(matches.length - shown)}</Button>
      )}
    </section>
  );
}

function FileButton({
  label,
  icon,
  expected,
}: {
  label: string;
  icon: LucideIcon;
  expected: 'match' | 'backup';
}): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        name={expected}
        hidden
        multiple
        onChange={({ target }) => {
          void openFiles([...(target.files ?? [])], expected);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}

function SetAsideList({ things }: { things: readonly SetAside[] }): ReactElement {
  const t = useMessages();
  return (
    <section className="stack">
      <h2>{t.matches.setAside}</h2>
      {things.map((thing) => (
        <div key={thing.key} className="card stack">
          <p>{t.matches.why[thing.why]}</p>
          <div className="row fill">
            <Button icon={Download} onClick={() => exportSetAside(thing)}>
              {t.matches.download}
            </Button>
            <Button icon={Trash2} onClick={() => discardSetAside(thing)}>
              {t.matches.delete}
            </Button>
          </div>
        </div>
      ))}
    </section>
  );
}

async function loadLists(): Promise<{ setAside: SetAside[]; unfinished: Listed[]; finished: Listed[] }> {
  // First, since it may mend entries that the lists then show.
  const setAside = await thingsSetAside();
  const [unfinished, finished] = await Promise.all([unfinishedMatches(), finishedMatches()]);
  return { setAside, unfinished: unfinished.map(listUnfinished), finished: finished.map(listFinished) };
}

export default function MatchesScreen(): ReactElement {
  const t = useMessages();
  const lists = useFromLibrary(loadLists);
  const [chosen, setChosen] = useState<SavedMatch | null>(null);

  async function choose(id: string): Promise<void> {
    const stored = await fetchMatch(id);
    if (stored?.ok) setChosen(stored.value);
    else goTo(matchPath(id));
  }

  function remove({ id }: SavedMatch): void {
    setChosen(null);
    void deleteMatch(id);
  }

  return (
    <Page title={t.app.screens.matches}>
      <section className="card stack" aria-label={t.matches.files}>
        <div className="row fill">
          <FileButton label={t.matches.import} icon={FolderOpen} expected="match" />
          <Button icon={Save} onClick={exportBackup}>
            {t.matches.backUp}
          </Button>
          <FileButton label={t.matches.restore} icon={ArchiveRestore} expected="backup" />
        </div>
        <p className="soft">{t.matches.filesAbout}</p>
      </section>
      {lists && (
        <>
          {lists.setAside.length > 0 && <SetAsideList things={lists.setAside} />}
          <MatchList title={t.matches.unfinished} matches={lists.unfinished} onChoose={choose} />
          <MatchList title={t.matches.finished} matches={lists.finished} onChoose={choose} />
          {lists.unfinished.length + lists.finished.length === 0 && <p>{t.matches.none}</p>}
        </>
      )}
      {chosen && (
        <Dialog title={describeTable(t, chosen.match.rules, chosen.details.levels)} onClose={() => setChosen(null)}>
          {chosen.match.rounds[0]?.result && (
            <LinkButton to={reviewPath(chosen.id)} icon={ChartLine}>
              {t.game.review}
            </LinkButton>
          )}
          <ShareMatch saved={chosen} />
          <Button icon={Trash2} onClick={() => remove(chosen)}>
            {t.matches.delete}
          </Button>
        </Dialog>
      )}
    </Page>
  );
}
