import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { range } from '../../engine';
import { playTrial, type Contest, type Trial } from './contest';

/** The build puts it beside this code (vite.cli.config.ts). */
const WORKER_FILE = 'arena-worker.js';

async function playOn(worker: Worker, index: number): Promise<Trial> {
  worker.postMessage(index);
  const [trial] = await once(worker, 'message');
  return trial as Trial;
}

/** Every trial of the contest, in order. A trial depends only on its index, so the number of jobs changes nothing. */
export async function playContest(
  contest: Contest,
  jobs: number,
  onProgress: (done: number) => void,
): Promise<Trial[]> {
  const trials = new Array<Trial>(contest.trials);
  let [started, done] = [0, 0];
  const work = async (play: (index: number) => Trial | Promise<Trial>): Promise<void> => {
    while (started < contest.trials) {
      const index = started++;
      trials[index] = await play(index);
      onProgress(++done);
    }
  };

  const threads = Math.min(jobs, contest.trials);
  if (threads === 1) {
    await work((index) => playTrial(contest, index));
    return trials;
  }
  const workers = range(threads).map(() => new Worker(new URL(WORKER_FILE, import.meta.url), { workerData: contest }));
  try {
    await Promise.all(workers.map((worker) => work((index) => playOn(worker, index))));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return trials;
}
