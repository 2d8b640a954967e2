import { wrap, type Remote } from 'comlink';

/** Resolves to null if the worker fails or stays silent. The next request then starts a new one. */
export type Ask<Api> = <Answer>(request: (api: Remote<Api>) => Promise<Answer>) => Promise<Answer | null>;

interface Line<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  /** Rejects when the worker cannot load or crashes. */
  readonly death: Promise<never>;
}

/** A worker that is started on first use. */
export function workerLine<Api>(start: () => Worker, patienceMs: number): Ask<Api> {
  let line: Line<Api> | null = null;

  function connect(): Line<Api> {
    const worker = start();
    const death = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
    return { worker, api: wrap<Api>(worker), death };
  }

  return async (request) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let used: Line<Api> | undefined;
    try {
      used = line ??= connect();
      const silence = new Promise<never>((_, reject) => (timer = setTimeout(reject, patienceMs)));
      return await Promise.race([request(used.api), used.death, silence]);
    } catch {
      used?.worker.terminate();
      if (line === used) line = null;
      return null;
    } finally {
      clearTimeout(timer);
    }
  };
}
