import { ArchiveRestore, ChartLine, Download, Ellipsis, FolderOpen, Save, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { SavedMatch } from '../../../storage/entry';
import type { SetAside } from '../../../storage/kind';
import { classes } from '../../kit/classes';
import { Button, IconButton, LinkButton, Switch } from '../../kit/controls';
import { Dialog } from '../../kit/Dialog';
import { Page } from '../../kit/Page';
import { useOnce } from '../../kit/useOnce';
import { describeTable } from '../../players/players';
import { FileButton } from '../../saved/FileButton';
import { LibraryStatus } from '../../saved/LibraryStatus';
import { listFinished, listSaved, MatchRow, type Listed } from '../../saved/MatchRow';
import { PagedList } from '../../saved/PagedList';
import { ShareMatch } from '../../saved/ShareMatch';
import { useFromLibrary } from '../../saved/useFromLibrary';
import { useApp, useMessages } from '../../services/app';
import { exportBackup, exportSetAside } from '../../services/files';
import { goTo, matchPath, reviewPath } from '../../services/navigation';
import { useDoubleTapGuard } from '../../services/useDoubleTapGuard';
import { RecentlyDeleted } from './RecentlyDeleted';
import styles from './matches.module.css';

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
  if (matches.length === 0) return null;
  return (
    <section className="stack">
      <h2>{title}</h2>
      <PagedList items={matches}>
        {(listed) => (
          <MatchRow key={listed.id} listed={listed}>
            <IconButton
              icon={Ellipsis}
              label={t.matches.actionsFor(describeTable(t, listed.rules, listed.levels))}
              onClick={() => onChoose(listed.id)}
            />
          </MatchRow>
        )}
      </PagedList>
    </section>
  );
}

function SetAsideList({ things }: { things: readonly SetAside[] }): ReactElement {
  const t = useMessages();
  const app = useApp();
  return (
    <section className="stack">
      <h2>{t.matches.setAside}</h2>
      {things.map((thing) => (
        <div key={thing.key} className="card stack">
          <p>{t.matches.why[thing.why]}</p>
          <div className="row fill">
            <Button icon={Download} onClick={() => exportSetAside(app, thing)}>
              {t.matches.download}
            </Button>
            <Button icon={Trash2} onClick={() => app.library.discardSetAside(thing)}>
              {t.matches.delete}
            </Button>
          </div>
        </div>
      ))}
    </section>
  );
}

function MatchActions({ saved, onClose }: { saved: SavedMatch; onClose: () => void }): ReactElement {
  const t = useMessages();
  const { library } = useApp();
  const { id, match, details, marks } = saved;

  function remove(): void {
    onClose();
    void library.deleteMatch(id);
  }

  return (
    <Dialog title={describeTable(t, match.rules, details.levels)} onClose={onClose}>
      {match.rounds[0]?.result && (
        <LinkButton to={reviewPath(id)} icon={ChartLine}>
          {t.game.review}
        </LinkButton>
      )}
      {marks?.shared !== undefined && (
        <Switch
          label={t.matches.isMine}
          note={t.matches.isMineAbout}
          checked={!marks.shared}
          onChange={(isMine) => void library.markShared(id, !isMine)}
        />
      )}
      <ShareMatch saved={saved} />
      <Button icon={Trash2} onClick={remove}>
        {t.matches.delete}
      </Button>
    </Dialog>
  );
}

export default function MatchesScreen(): ReactElement {
  const t = useMessages();
  const app = useApp();
  const { library } = app;
  const { status, value } = useFromLibrary(library.loadLists);
  const lists = value ?? library.pendingLists();
  const unfinished = useMemo(() => lists.unfinished.map(listSaved), [lists]);
  const finished = useMemo(() => lists.finished.map(listFinished), [lists]);
  const [chosen, setChosen] = useState<SavedMatch | null>(null);
  const backUp = useOnce(() => exportBackup(app));
  useDoubleTapGuard();

  async function choose(id: string): Promise<void> {
    const stored = await library.fetchMatch(id);
    if (stored.ok) setChosen(stored.value);
    else goTo(matchPath(id));
  }

  return (
    <Page title={t.app.screens.matches} wide className={styles.matches}>
      <section className={classes('card stack', styles.files)} aria-label={t.matches.files}>
        <div className="row fill">
          <FileButton label={t.matches.import} icon={FolderOpen} expected="match" />
          <Button icon={Save} data-action="backup" onClick={() => backUp()}>
            {t.matches.backUp}
          </Button>
          <FileButton label={t.matches.restore} icon={ArchiveRestore} expected="backup" />
        </div>
        <p className="soft">
          <span>{t.matches.filesAbout}</span> <span className={styles.drop}>{t.matches.dropAbout}</span>
        </p>
      </section>
      <LibraryStatus status={status} />
      {lists.setAside.length > 0 && <SetAsideList things={lists.setAside} />}
      <MatchList title={t.matches.unfinished} matches={unfinished} onChoose={choose} />
      <MatchList title={t.matches.finished} matches={finished} onChoose={choose} />
      {status === 'ready' &&
        unfinished.length + finished.length + lists.deleted.length + lists.setAside.length === 0 && (
          <p>{t.matches.none}</p>
        )}
      {lists.deleted.length > 0 && <RecentlyDeleted deleted={lists.deleted} />}
      {chosen && (
        <MatchActions
          saved={{
            ...chosen,
            marks: [...lists.finished, ...lists.unfinished].find(({ id }) => id === chosen.id)?.marks,
          }}
          onClose={() => setChosen(null)}
        />
      )}
    </Page>
  );
}
