import { fail, readJson } from '../engine';
import { BACKUP_MEBIBYTES } from '../storage/backup';
import { createDatabase } from '../storage/database';
import { REGISTRY } from '../storage/registry';
import { restoreBackup, type RestoreResult } from '../storage/restore';

export interface BackupRequest {
  readonly bytes: ArrayBuffer;
  readonly databaseName: string;
}

export type BackupMessage = { share: number } | { result: RestoreResult };

const send = (message: BackupMessage): void => postMessage(message);

/** The worker stores the matches itself: handing them to the page would take as long as replaying them. */
async function restore({ bytes, databaseName }: BackupRequest): Promise<RestoreResult> {
  const json = readJson(new Uint8Array(bytes), BACKUP_MEBIBYTES);
  if (!json.ok) return fail({ code: 'unreadable', refusal: json.error });
  return restoreBackup(createDatabase(databaseName, REGISTRY), json.value, (share) => send({ share }));
}

addEventListener('message', ({ data }: MessageEvent<BackupRequest>) => {
  // Reported, so that the page hears of it as the worker's error.
  restore(data).then((result) => send({ result }), reportError);
});
