import { Download, House } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SetAside } from '../../store/library';
import { Button, LinkButton } from '../parts/controls';
import { exportSetAside } from '../parts/files';
import { useMessages } from '../parts/messages';
import { Page } from '../parts/Page';

/** The screen of a match that is missing or unreadable. */
export function MatchTrouble({ trouble }: { trouble: SetAside | 'missing' }): ReactElement {
  const t = useMessages();
  return (
    <Page title={t.game.trouble.title}>
      <div className="card stack">
        <p>{trouble === 'missing' ? t.game.trouble.missing : t.matches.why[trouble.why]}</p>
        {trouble !== 'missing' && (
          <Button icon={Download} onClick={() => exportSetAside(trouble)}>
            {t.matches.download}
          </Button>
        )}
        <LinkButton primary to="/" icon={House}>
          {t.app.home}
        </LinkButton>
      </div>
    </Page>
  );
}
