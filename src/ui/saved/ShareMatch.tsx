import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { recordLink } from '../../store/record-link';
import type { SavedMatch } from '../../store/session';
import { Button } from '../parts/controls';
import { exportMatch } from '../parts/files';
import { LinkBox } from '../parts/LinkBox';
import { useMessages } from '../parts/messages';

export function ShareMatch({ saved }: { saved: SavedMatch }): ReactElement {
  const t = useMessages();
  return (
    <>
      <p className="soft">{t.matches.shareAbout}</p>
      <Button icon={Download} onClick={() => exportMatch(saved)}>
        {t.matches.export}
      </Button>
      <LinkBox link={recordLink(saved.match, saved.details)} />
    </>
  );
}
