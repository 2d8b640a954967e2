import { MEBIBYTE, readRecord, RECORD_MEBIBYTES } from '../engine';
import { BACKUP_MEBIBYTES, looksLikeBackup, readBackup, restoreMatches, writeBackup } from '../storage/backup';
import { toEntry } from '../storage/entry';
import { mergeProgress } from '../storage/progress';
import { unsaved } from './keeper';
import { libraryChanged } from './library';
import { addMatch } from './new-match';
import { dismiss, notify, type Notice } from './notices';
import { changeProgress, changeSettings, useProgress, useSettings } from './preferences';

/** Matches and backups coming in and going out. What goes wrong is told as a notice. */

/** Resolves to the new match's id, or to null when the record is refused. */
export async function importRecord(bytes: Uint8Array, file: string | null): Promise<string | null> {
  const record = readRecord(bytes);
  if (record.ok) return addMatch(record.value.match, record.value.details);
  notify({ kind: 'refused', file, refusal: record.error });
  return null;
}

async function whileWorking<Value>(work: () => Promise<Value>): Promise<Value> {
  notify({ kind: 'working' });
  try {
    return await work();
  } finally {
    dismiss('working');
  }
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

async function restore(file: File): Promise<Notice> {
  if (file.size > BACKUP_MEBIBYTES * MEBIBYTE) {
    const refusal = { code: 'too-large', mebibytes: BACKUP_MEBIBYTES } as const;
    return { kind: 'bad-backup', file: file.name, problem: { code: 'unreadable', refusal } };
  }
  const backup = await readBackup(await bytesOf(file));
  if (!backup.ok) return { kind: 'bad-backup', file: file.name, problem: backup.error };
  const added = await restoreMatches(backup.value).catch(() => null);
  if (added === null) return { kind: 'bad-backup', file: file.name, problem: { code: 'cannot-store' } };

  changeSettings(backup.value.settings);
  changeProgress(mergeProgress(useProgress.getState(), backup.value.progress));
  libraryChanged();
  return { kind: 'restored', added, known: backup.value.matches.length - added };
}

/** Takes a match or a backup, whichever the file is. Resolves to the id of a match to open, if there is one. */
async function importFile(file: File, expected: 'match' | 'backup'): Promise<string | null> {
  try {
    // One byte past the limit is enough to refuse a match.
    const start = await bytesOf(file.slice(0, RECORD_MEBIBYTES * MEBIBYTE + 1));
    const isBackup = looksLikeBackup(start) || (expected === 'backup' && !readRecord(start).ok);
    if (!isBackup) return await importRecord(start, file.name);
    notify(await whileWorking(() => restore(file)));
  } catch {
    notify({ kind: 'unreadable-file', file: file.name });
  }
  return null;
}

/** Resolves to the id of the last match among the files. */
export async function importFiles(files: readonly File[], expected: 'match' | 'backup'): Promise<string | null> {
  dismiss('refused', 'bad-backup', 'unreadable-file', 'restored');
  let id: string | null = null;
  for (const file of files) id = (await importFile(file, expected)) ?? id;
  return id;
}

export const backupText = (): Promise<string> =>
  whileWorking(() => writeBackup(useSettings.getState(), useProgress.getState(), [...unsaved.values()].map(toEntry)));
