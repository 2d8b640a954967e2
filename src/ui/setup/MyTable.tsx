import { BookmarkX, Share2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Rules } from '../../engine';
import { tableLink } from '../../store/links';
import { changeSettings, useSettings } from '../../store/preferences';
import { Button } from '../parts/controls';
import { Dialog } from '../parts/Dialog';
import { isSameRules } from '../parts/games';
import { KeepTable } from '../parts/KeepTable';
import { LinkBox } from '../parts/LinkBox';
import { useMessages } from '../parts/messages';

/** Saves the chosen rules. Once they are My table they can be shared, or forgotten while they stay chosen. */
export function MyTable({ rules }: { rules: Rules }): ReactElement {
  const words = useMessages().options.myTable;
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
          <Button icon={BookmarkX} onClick={() => changeSettings({ myTable: null })}>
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
