import { cacheNames, clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';

/** The service worker. It is checked with the page's types, so what it needs of its own scope is named here. */
type Lifecycle = Parameters<PrecacheController['install']>[0] & { waitUntil(work: Promise<unknown>): void };
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: { type: 'window'; includeUncontrolled: true }): Promise<readonly unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install', listener: (event: Lifecycle) => void): void;
  addEventListener(
    type: 'message',
    listener: (event: MessageEvent<{ type?: string; script?: string } | null> & Lifecycle) => void,
  ): void;
};

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

self.addEventListener('install', (event) => void precache.install(event));

/**
 * Clears the files of other builds once no page can need them: the only one that is open runs `script`, which is of
 * this build. The files of an update that is on its way are in the same cache.
 */
async function clearOtherBuilds(event: Lifecycle, script: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (tabs.length <= 1 && precache.getCacheKeyForURL(script) && !installing && !waiting) await precache.activate(event);
}

self.addEventListener('message', (event) => {
  const { type, script = '' } = event.data ?? {};
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === 'RUNNING') event.waitUntil(clearOtherBuilds(event, script));
});

clientsClaim();

// A link's query is read by the page, and never changes which file is meant.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
// The page keeps master's weights itself, so that an update does not clear them.
registerRoute(
  /\/assets\/(?!.*\.bin$)/,
  new CacheFirst({ cacheName: cacheNames.precache, matchOptions: { ignoreVary: true } }),
);
