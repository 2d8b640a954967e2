import { BookmarkX, Share2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Rules } from '../../../engine';
import { tableLink } from '../../../links/new-match';
import { Button } from '../../kit/controls';
import { Dialog } from '../../kit/Dialog';
import { LinkBox } from '../../kit/LinkBox';
import { isSameRules } from '../../players/games';
import { KeepTable } from '../../saved/KeepTable';
import { useApp, useSettings } from '../../services/app';
import { useMessages } from '../../services/messages';

/** Saves the chosen rules. Once they are My table they can be shared, or forgotten while they stay chosen. */
export function MyTable({ rules }: { rules: Rules }): ReactElement {
  const words = useMessages().options.myTable;
  const { preferences } = useApp();
  const isMine = useSettings(({ myTable }) => isSameRules(rules, myTable));
  const [isSharing, setSharing] = useState(false);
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
          <Button icon={BookmarkX} onClick={() => preferences.changeSettings({ myTable: null })}>
            {words.forget}
          </Button>
        </div>
      )}
      {isSharing && (
        <Dialog title={words.share} onClose={() => setSharing(false)}>
          <p className="soft">{words.shareAbout}</p>
          <LinkBox link={tableLink(rules)} />
        </Dialog>
      )}
    </section>
  );
}
