import { Download, House, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Trouble } from '../../state/library';
import { Button, LinkButton } from '../kit/controls';
import { Page } from '../kit/Page';
import { useApp, useMessages } from '../services/app';
import { exportSetAside } from '../services/files-on-demand';
import { useDoubleTapGuard } from '../services/useDoubleTapGuard';
import { LibraryStatus } from './LibraryStatus';

function Cause({ trouble }: { trouble: Trouble }): ReactElement {
  const t = useMessages();
  const app = useApp();
  if (trouble === 'waiting' || trouble === 'failed') return <LibraryStatus status={trouble} />;
  if (trouble === 'missing') return <p className="card">{t.game.trouble.missing}</p>;
  const isDeleted = trouble.why === 'deleted';
  return (
    <div className="card stack">
      <p>{isDeleted ? t.matches.deleted.thisMatch : t.matches.why[trouble.why]}</p>
      {isDeleted ? (
        <Button icon={Undo2} onClick={() => app.library.bringBack(trouble.key)}>
          {t.matches.deleted.bringBack}
        </Button>
      ) : (
        <Button icon={Download} onClick={() => exportSetAside(app, trouble)}>
          {t.matches.download}
        </Button>
      )}
    </div>
  );
}

/** The screen of a match that cannot be shown, or not yet. */
export function MatchTrouble({ trouble }: { trouble: Trouble }): ReactElement {
  const t = useMessages();
  useDoubleTapGuard();
  return (
    <Page title={trouble === 'waiting' ? t.app.screens.matches : t.game.trouble.title}>
      <Cause trouble={trouble} />
      <LinkButton primary to="/" icon={House}>
        {t.app.home}
      </LinkButton>
    </Page>
  );
}
