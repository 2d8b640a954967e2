import { WEIGHTS_URL } from '../bots/master/weights-url';

/** Fetching `master`'s weights, and keeping them in a cache of their own, apart from the offline copy. */

const CACHE = 'dominoes:master';

/** About the file's size, for a server that does not tell it. */
const USUAL_BYTES = 2_000_000;

/** A download that brings nothing for this long has failed. */
const STALL_MS = 20_000;

/** Where the browser offers or allows no cache, the weights are fetched again at each visit. */
async function withCache<Value>(use: (cache: Cache) => Promise<Value>): Promise<Value | null> {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return null;
  }
}

export const hasKeptWeights = async (): Promise<boolean> =>
  Boolean(await withCache((cache) => cache.match(WEIGHTS_URL)));

export const keptWeights = (): Promise<Uint8Array<ArrayBuffer> | null> =>
  withCache(async (cache) => {
    const kept = await cache.match(WEIGHTS_URL);
    return kept ? new Uint8Array(await kept.arrayBuffer()) : null;
  });

/** They replace those of an earlier release, whose address is another. */
export const keepWeights = (bytes: Uint8Array<ArrayBuffer>): Promise<unknown> =>
  withCache(async (cache) => {
    for (const earlier of await cache.keys()) await cache.delete(earlier);
    await cache.put(WEIGHTS_URL, new Response(bytes));
  });

export const forgetWeights = (): Promise<unknown> => withCache((cache) => cache.delete(WEIGHTS_URL));

/** Null if it fails. */
export async function downloadWeights(onProgress: (share: number) => void): Promise<Uint8Array<ArrayBuffer> | null> {
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function progress(share: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MS);
    onProgress(Math.min(1, share));
  }

  try {
    progress(0);
    // The browser's own cache could hand back the very bytes that were just refused.
    const { ok, body, headers } = await fetch(WEIGHTS_URL, { signal: stalled.signal, cache: 'no-store' });
    if (!ok || !body) return null;
    const size = Number(headers.get('content-length')) || USUAL_BYTES;
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        progress((received += chunk.length) / size);
        stream.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(body.pipeThrough(counter)).arrayBuffer());
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
