import { ArchiveRestore, Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { placeOnIos } from '../../../state/install';
import { Button } from '../../kit/controls';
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
  const leadsToBackups = !isOffered && (mayBeCleared || (place === 'browser' && hasPlayed));
  const text = [
    mayBeCleared && (isOffered ? words.installToKeep : words.mayBeCleared),
    place === 'browser' && `${words.installByHand} ${words.startsEmpty}`,
    isNew && words.playedBefore,
  ]
    .filter(Boolean)
    .join(' ');
  return (
    <>
      {text && (
        <p className="soft">
          <span>{text}</span> {leadsToBackups && <a href="#/matches">{words.toBackups}</a>}
        </p>
      )}
      {isNew && <FileButton label={t.matches.restore} icon={ArchiveRestore} expected="backup" />}
      {isOffered && (
        <Button icon={Download} onClick={installing.install}>
          {words.install}
        </Button>
      )}
    </>
  );
}
