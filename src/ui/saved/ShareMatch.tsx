import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { recordLink } from '../../links/record';
import type { SavedMatch } from '../../storage/entry';
import { Button } from '../kit/controls';
import { LinkBox } from '../kit/LinkBox';
import { exportMatch } from '../services/files';
import { useMessages } from '../services/messages';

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
