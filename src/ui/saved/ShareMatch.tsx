import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { HUMAN } from '../../engine';
import { recordLink } from '../../links/record';
import type { SavedMatch } from '../../storage/entry';
import { Button, Switch } from '../kit/controls';
import { LinkBox } from '../kit/LinkBox';
import { useApp, useMessages } from '../services/app';
import { exportMatch } from '../services/files';

/** Many players are children, so the name stays behind unless they put it in. */
export function ShareMatch({ saved }: { saved: SavedMatch }): ReactElement {
  const t = useMessages();
  const app = useApp();
  const [isNamed, setNamed] = useState(false);
  const { names } = saved.details;
  const name = names[HUMAN];
  const details = { ...saved.details, names: isNamed ? names : names.with(HUMAN, '') };
  return (
    <>
      <p className="soft">{t.matches.shareAbout}</p>
      {name && <Switch label={t.matches.withName(name)} checked={isNamed} onChange={setNamed} />}
      <Button icon={Download} onClick={() => exportMatch(app, { ...saved, details })}>
        {t.matches.export}
      </Button>
      <LinkBox link={recordLink(saved.match, details)} />
    </>
  );
}
