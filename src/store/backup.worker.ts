import { fail, readJson, type Result } from '../engine';
import {
  BACKUP_MEBIBYTES,
  checkBackup,
  type BackupParts,
  type BackupProblem,
  type CheckedMatch,
} from '../storage/backup';
import { REGISTRY } from '../storage/registry';

/** The matches go in batches, so that the page takes them in a little at a time. The result comes last. */
export type BackupMessage = { matches: CheckedMatch[]; share: number } | { result: Result<BackupParts, BackupProblem> };

const send = (message: BackupMessage): void => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
  const json = readJson(new Uint8Array(data), BACKUP_MEBIBYTES);
  const result = json.ok
    ? checkBackup(REGISTRY, json.value, (matches, share) => send({ matches, share }))
    : fail({ code: 'unreadable', refusal: json.error });
  send({ result });
});
