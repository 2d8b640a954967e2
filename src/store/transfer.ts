import { app } from './app';
import type { BackupMessage } from './backup.worker';
import { createTransfer, type CheckLargeBackup, type Transfer } from './create/transfer';

/** Each file gets a worker of its own, whose memory is freed as soon as the file is checked. */
const checkInWorker: CheckLargeBackup = async (file, onMatches) => {
  const worker = new Worker(new URL('./backup.worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.addEventListener('error', reject);
      worker.addEventListener('message', ({ data }: MessageEvent<BackupMessage>) =>
        'result' in data ? resolve(data.result) : onMatches(data.matches, data.share),
      );
      file.arrayBuffer().then((bytes) => worker.postMessage(bytes, [bytes]), reject);
    });
  } finally {
    worker.terminate();
  }
};

export const { importRecord, importFiles, makeBackup }: Transfer = createTransfer(app, checkInWorker);
