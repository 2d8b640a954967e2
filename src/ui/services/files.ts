import { toRecord } from '../../engine';
import { dateOf, dayOf } from '../../progress/days';
import type { Transfer } from '../../state/transfer';
import type { SavedMatch } from '../../storage/entry';
import type { SetAside } from '../../storage/kind';
import type { App } from './app';
import { goTo, matchPath } from './navigation';

/** Long enough for any browser to have begun the download. */
const RELEASE_MS = 60_000;

function download(name: string, content: string | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/json' }));
  link.download = `dominoes-${name}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_MS);
}

const transferOf = async (app: App): Promise<Transfer> =>
  app.part((await import('../../state/transfer')).createTransfer);

/** The date on the player's own calendar. */
const dateAt = (time: number): string => dateOf(dayOf(new Date(time)));

export function exportMatch({ id, createdAt, match, details }: SavedMatch): void {
  download(`match-${dateAt(createdAt)}-${id.slice(0, 4)}`, `${JSON.stringify(toRecord(match, details))}\n`);
}

/** One file for each match that storage has refused. */
export const exportUnsaved = ({ library }: App): void => library.unsavedMatches().forEach(exportMatch);

export async function exportBackup(app: App): Promise<void> {
  const backup = await (await transferOf(app)).makeBackup();
  if (backup) download(`backup-${dateAt(Date.now())}`, backup);
}

export function exportSetAside({ content }: SetAside): void {
  download('set-aside', typeof content === 'string' ? content : JSON.stringify(content));
}

/** Matches are added and backups restored. The last match among the files is opened. */
export async function openFiles(app: App, files: readonly File[], expected: 'match' | 'backup'): Promise<void> {
  const id = await (await transferOf(app)).importFiles(files, expected);
  if (id) goTo(matchPath(id));
}
