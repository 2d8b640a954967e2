import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { installsByHand } from '../../../state/install';
import { Button, LinkButton } from '../../kit/controls';
import { useApp, useProgress } from '../../services/app';
import { useMessages } from '../../services/messages';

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
  const { installing } = useApp();
  const isOffered = useStore(installing.useInstall, ({ offer }) => offer !== null);
  if (!isOffered) return installsByHand() ? <InstallByHand /> : null;
  return (
    <Button icon={Download} onClick={installing.install}>
      {words.install}
    </Button>
  );
}
