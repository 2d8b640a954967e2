import { Download, House, Undo2 } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { bringBack, type Trouble } from '../../store/library';
import { Button, LinkButton } from '../parts/controls';
import { exportSetAside } from '../parts/files';
import { useMessages } from '../parts/messages';
import { Page } from '../parts/Page';
import { guardDoubleTaps } from '../parts/repeat-guard';
import { LibraryStatus } from './LibraryStatus';

function Cause({ trouble }: { trouble: Trouble }): ReactElement {
  const t = useMessages();
  if (trouble === 'waiting' || trouble === 'failed') return <LibraryStatus status={trouble} />;
  if (trouble === 'missing') return <p className="card">{t.game.trouble.missing}</p>;
  const isDeleted = trouble.why === 'deleted';
  return (
    <div className="card stack">
      <p>{isDeleted ? t.matches.deleted.thisMatch : t.matches.why[trouble.why]}</p>
      {isDeleted ? (
        <Button icon={Undo2} onClick={() => bringBack(trouble.key)}>
          {t.matches.deleted.bringBack}
        </Button>
      ) : (
        <Button icon={Download} onClick={() => exportSetAside(trouble)}>
          {t.matches.download}
        </Button>
      )}
    </div>
  );
}

/** The screen of a match that cannot be shown, or not yet. */
export function MatchTrouble({ trouble }: { trouble: Trouble }): ReactElement {
  const t = useMessages();
  useEffect(() => guardDoubleTaps(), []);
  return (
    <Page title={trouble === 'waiting' ? t.app.screens.matches : t.game.trouble.title}>
      <Cause trouble={trouble} />
      <LinkButton primary to="/" icon={House}>
        {t.app.home}
      </LinkButton>
    </Page>
  );
}
