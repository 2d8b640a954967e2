import { Bookmark, BookmarkX, Share2, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { rulesOf, type Options, type Rules } from '../../../engine';
import { tableLink } from '../../../links/new-match';
import { withTables } from '../../../storage/settings';
import { Button } from '../../kit/controls';
import { Dialog } from '../../kit/Dialog';
import { LinkBox } from '../../kit/LinkBox';
import { isSameRules } from '../../players/games';
import { KeepTable } from '../../saved/KeepTable';
import { useApp, useMessages, useSettings } from '../../services/app';
import { describeRules } from './GameChooser';

/** Saves the chosen rules. Once they are My table they can be shared, or forgotten while they stay chosen. */
export function MyTable({ rules }: { rules: Rules }): ReactElement {
  const t = useMessages();
  const words = t.options.myTable;
  const { preferences } = useApp();
  const { myTable, spareTables } = useSettings();
  const isMine = isSameRules(rules, myTable);
  const [forgotten, setForgotten] = useState<Options | null>(null);
  const [isSharing, setSharing] = useState(false);
  const choose = (table: Options): void => preferences.changeSettings((settings) => withTables(settings, table));

  function forget(): void {
    setForgotten(myTable);
    preferences.changeSettings({ myTable: null });
  }

  return (
    <section className="card stack">
      <div>
        <h2>{words.name}</h2>
        {!isMine && <p className="soft">{words.about}</p>}
      </div>
      <KeepTable rules={rules} />
      {isMine && (
        <div className="row fill">
          <Button icon={Share2} onClick={() => setSharing(true)}>
            {words.share}
          </Button>
          <Button icon={BookmarkX} onClick={forget}>
            {words.forget}
          </Button>
        </div>
      )}
      {forgotten && !myTable && (
        <Button icon={Undo2} onClick={() => choose(forgotten)}>
          {words.unforget}
        </Button>
      )}
      {spareTables.length > 0 && <p className="soft">{words.spares}</p>}
      {spareTables.map((table, index) => (
        <Button key={index} icon={Bookmark} onClick={() => choose(table)}>
          {words.use(describeRules(t, rulesOf(table)))}
        </Button>
      ))}
      {isSharing && (
        <Dialog title={words.share} onClose={() => setSharing(false)}>
          <p className="soft">{words.shareAbout}</p>
          <LinkBox link={tableLink(rules)} />
        </Dialog>
      )}
    </section>
  );
}
