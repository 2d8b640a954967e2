import { wrap, type Remote } from 'comlink';

/** Resolves to null if the worker fails or stays silent. The next request then starts a new one. */
export type Ask<Api> = <Answer>(request: (api: Remote<Api>) => Promise<Answer>) => Promise<Answer | null>;

interface Connection<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  /** Rejects when the worker cannot load or crashes. */
  readonly crash: Promise<never>;
}

/** A worker that is started on first use. */
export function createWorkerClient<Api>(start: () => Worker, patienceMs: number): Ask<Api> {
  let connection: Connection<Api> | null = null;

  function connect(): Connection<Api> {
    const worker = start();
    const crash = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
    return { worker, api: wrap<Api>(worker), crash };
  }

  return async (request) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let used: Connection<Api> | undefined;
    try {
      used = connection ??= connect();
      const silence = new Promise<never>((_, reject) => (timer = setTimeout(reject, patienceMs)));
      return await Promise.race([request(used.api), used.crash, silence]);
    } catch {
      used?.worker.terminate();
      if (connection === used) connection = null;
      return null;
    } finally {
      clearTimeout(timer);
    }
  };
}
