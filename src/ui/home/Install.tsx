import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { install, installsByHand, useInstall } from '../../store/install';
import { useProgress } from '../../store/preferences';
import { Button, LinkButton } from '../parts/controls';
import { useMessages } from '../parts/messages';

/** On an iPhone the installed game shares no storage with the browser. */
function InstallByHand(): ReactElement {
  const words = useMessages().app.start;
  const hasPlayed = useProgress((progress) => progress.hasPlayed);
  return (
    <>
      <p className="soft">{`${words.installByHand} ${words.startsEmpty}`}</p>
      {hasPlayed && (
        <LinkButton to="/matches" icon={Download}>
          {words.toBackups}
        </LinkButton>
      )}
    </>
  );
}

export function Install(): ReactElement | null {
  const words = useMessages().app.start;
  const isOffered = useInstall(({ offer }) => offer !== null);
  if (!isOffered) return installsByHand() ? <InstallByHand /> : null;
  return (
    <Button icon={Download} onClick={install}>
      {words.install}
    </Button>
  );
}
