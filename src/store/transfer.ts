import { app } from './app';
import type { BackupMessage, BackupRequest } from './backup.worker';
import { createTransfer, type RestoreLargeBackup, type Transfer } from './create/transfer';

/** Each file gets a worker of its own, whose memory is freed as soon as the file is restored. */
const restoreInWorker: RestoreLargeBackup = async (file, onProgress) => {
  const worker = new Worker(new URL('./backup.worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.addEventListener('error', reject);
      worker.addEventListener('message', ({ data }: MessageEvent<BackupMessage>) =>
        'result' in data ? resolve(data.result) : onProgress(data.share),
      );
      const { databaseName } = app.platform;
      file
        .arrayBuffer()
        .then((bytes) => worker.postMessage({ bytes, databaseName } satisfies BackupRequest, [bytes]), reject);
    });
  } finally {
    worker.terminate();
  }
};

export const { importRecord, importFiles, makeBackup }: Transfer = createTransfer(app, restoreInWorker);
