import type { BackupMessage, BackupRequest } from './backup.worker';
import type { Platform } from './platform';
import type { RestoreLargeBackup } from './transfer';

/** Each file gets a worker of its own, whose memory is freed as soon as the file is restored. */
export function restorerOn({ workers, databaseName }: Platform): RestoreLargeBackup {
  return async (file, onProgress) => {
    const worker = workers.backup();
    try {
      return await new Promise((resolve, reject) => {
        worker.addEventListener('error', reject);
        worker.addEventListener('message', ({ data }: MessageEvent<BackupMessage>) =>
          'result' in data ? resolve(data.result) : onProgress(data.share),
        );
        worker.postMessage({ file, databaseName } satisfies BackupRequest);
      });
    } finally {
      worker.terminate();
    }
  };
}
