import { toRecord } from '../../engine';
import { dateOf, dayOf } from '../../progress/days';
import { createTransfer } from '../../state/transfer';
import type { SavedMatch } from '../../storage/entry';
import type { SetAside } from '../../storage/kind';
import type { App } from './app';
import { goTo, matchPath } from './navigation';

/** Long enough for any browser to have begun the download. */
const RELEASE_MS = 60_000;

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_MS);
}

/**
 * An installed game on an iPhone cannot rely on a download, so the share sheet comes first. The browser never says what
 * became of a file, so nothing here calls one saved.
 */
async function handOver({ notices }: App, name: string, content: string | Blob): Promise<void> {
  const file = new File([content], `dominoes-${name}.json`, { type: 'application/json' });

  async function share(): Promise<void> {
    notices.dismiss('file-ready');
    try {
      await navigator.share({ files: [file] });
    } catch (error) {
      // Chromium says that it can share this type of file, and then refuses.
      if ((error as Error).name !== 'AbortError') return download(file);
      // A computer's share sheet may have had no way to keep it.
      notices.notify({
        kind: 'file-ready',
        wasClosed: true,
        save: () => (notices.dismiss('file-ready'), download(file)),
      });
    }
  }

  if (!navigator.canShare?.({ files: [file] })) download(file);
  // The sheet opens only just after a press, and a large backup takes longer than that.
  else if (navigator.userActivation.isActive) await share();
  else notices.notify({ kind: 'file-ready', wasClosed: false, save: () => void share() });
}

/** The date on the player's own calendar. */
const dateAt = (time: number): string => dateOf(dayOf(new Date(time)));

export const exportMatch = (app: App, { id, createdAt, match, details }: SavedMatch): Promise<void> =>
  handOver(app, `match-${dateAt(createdAt)}-${id.slice(0, 4)}`, `${JSON.stringify(toRecord(match, details))}\n`);

export const exportUnsaved = (app: App): Promise<void> =>
  handOver(app, `unsaved-${dateAt(Date.now())}`, app.part(createTransfer).makeUnsaved());

export async function exportBackup(app: App): Promise<void> {
  const backup = await app.part(createTransfer).makeBackup();
  if (backup) await handOver(app, `backup-${dateAt(Date.now())}`, backup);
}

export const exportSetAside = (app: App, { content }: SetAside): Promise<void> =>
  handOver(app, 'set-aside', typeof content === 'string' ? content : JSON.stringify(content));

/** Matches are added and backups restored. The last match among the files is opened. */
export async function openFiles(app: App, files: readonly File[], expected: 'match' | 'backup'): Promise<void> {
  const id = await app.part(createTransfer).importFiles(files, expected);
  if (id) goTo(matchPath(id));
}
