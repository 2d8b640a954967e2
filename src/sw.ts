import { cacheNames, clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';

/** The service worker. It is checked with the page's types, so what it needs of its own scope is named here. */
type Lifecycle = Parameters<PrecacheController['install']>[0] & { waitUntil(work: Promise<unknown>): void };
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  clients: { matchAll(options: { type: 'window' }): Promise<readonly unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: Lifecycle) => void): void;
  addEventListener(type: 'message', listener: (event: MessageEvent<{ type?: string } | null>) => void): void;
};

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

self.addEventListener('install', (event) => void precache.install(event));

// A second tab may still run the build before, and need its files. They are then cleared at a later update.
self.addEventListener('activate', (event) => {
  const tabs = self.clients.matchAll({ type: 'window' });
  event.waitUntil(tabs.then(({ length }) => (length <= 1 ? precache.activate(event) : null)));
});

self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

clientsClaim();

// A link's query is read by the page, and never changes which file is meant.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
// The page keeps master's weights itself, so that an update does not clear them.
registerRoute(
  /\/assets\/(?!.*\.bin$)/,
  new CacheFirst({ cacheName: cacheNames.precache, matchOptions: { ignoreVary: true } }),
);
