import { Trash2, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { DeletedMatch } from '../../../state/library';
import { KEEP_DELETED_DAYS } from '../../../storage/deleted';
import { classes } from '../../kit/classes';
import { Button, IconButton } from '../../kit/controls';
import { Dialog } from '../../kit/Dialog';
import { describeTable } from '../../players/players';
import { describeState, listSaved } from '../../saved/MatchRow';
import { PagedList } from '../../saved/PagedList';
import { useApp, useMessages } from '../../services/app';
import matchStyles from '../../saved/match.module.css';

function DeletedRow({ deleted }: { deleted: DeletedMatch }): ReactElement {
  const t = useMessages();
  const { library } = useApp();
  const words = t.matches.deleted;
  const listed = useMemo(() => {
    const saved = deleted.read();
    return saved.ok ? listSaved(saved.value) : null;
  }, [deleted]);
  const name = listed ? describeTable(t, listed.rules, listed.levels) : words.unreadable;
  return (
    <li className={matchStyles.deletedRow}>
      <p>
        <b>{name}</b>
        <span className={classes('soft', matchStyles.facts)}>
          {listed && <span>{describeState(t, listed)}</span>} <span>{words.on(t.f.date(deleted.deletedAt))}</span>
        </span>
      </p>
      <IconButton icon={Undo2} label={words.bringBackThis(name)} onClick={() => library.bringBack(deleted.id)} />
    </li>
  );
}

export function RecentlyDeleted({ deleted }: { deleted: readonly DeletedMatch[] }): ReactElement {
  const words = useMessages().matches.deleted;
  const { library } = useApp();
  /** Those that the player is being asked about. One that is deleted meanwhile is not among them. */
  const [asked, setAsked] = useState<readonly string[] | null>(null);

  function empty(ids: readonly string[]): void {
    setAsked(null);
    void library.emptyDeleted(ids);
  }

  return (
    <section className="stack">
      <h2>{words.title}</h2>
      <p className="soft">{words.about(KEEP_DELETED_DAYS)}</p>
      <PagedList items={deleted}>{(each) => <DeletedRow key={each.id} deleted={each} />}</PagedList>
      <Button icon={Trash2} onClick={() => setAsked(deleted.map(({ id }) => id))}>
        {words.empty}
      </Button>
      {asked && (
        <Dialog title={words.empty} onClose={() => setAsked(null)}>
          <p>{words.emptyAsk(asked.length)}</p>
          <div className="row fill">
            <Button primary onClick={() => setAsked(null)}>
              {words.keep}
            </Button>
            <Button icon={Trash2} onClick={() => empty(asked)}>
              {words.forGood}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
