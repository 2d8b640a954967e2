import { ArchiveRestore, Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { placeOnIos } from '../../../state/install';
import { Button, LinkButton } from '../../kit/controls';
import { FileButton } from '../../saved/FileButton';
import { useApp, useMessages, useProgress } from '../../services/app';

/** The ways to keep what is played: installing, and backups. `hasFinished` says that there is a finished match. */
export function Install({ hasFinished }: { hasFinished: boolean }): ReactElement {
  const t = useMessages();
  const words = t.app.start;
  const { installing, persistedStore } = useApp();
  const isOffered = useStore(installing.installStore, ({ offer }) => offer !== null);
  const mayBeCleared = useStore(persistedStore) === false && hasFinished;
  const hasPlayed = useProgress((progress) => progress.hasPlayed) || hasFinished;
  const place = placeOnIos();
  const isNew = place === 'installed' && !hasPlayed;
  const text = [
    mayBeCleared && (isOffered ? words.installToKeep : words.mayBeCleared),
    place === 'browser' && `${words.installByHand} ${words.startsEmpty}`,
    isNew && words.playedBefore,
  ]
    .filter(Boolean)
    .join(' ');
  return (
    <>
      {text && <p className="soft">{text}</p>}
      {isNew && <FileButton label={t.matches.restore} icon={ArchiveRestore} expected="backup" />}
      {isOffered ? (
        <Button icon={Download} onClick={installing.install}>
          {words.install}
        </Button>
      ) : (
        (mayBeCleared || (place === 'browser' && hasPlayed)) && (
          <LinkButton to="/matches" icon={Download}>
            {words.toBackups}
          </LinkButton>
        )
      )}
    </>
  );
}
