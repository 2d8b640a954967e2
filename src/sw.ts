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
    listener: (event: MessageEvent<{ type?: string; script?: string; code?: string } | null> & Lifecycle) => void,
  ): void;
};

const FILES = self.__WB_MANIFEST;

/** Knows every file of this build, those of languages that were never fetched too. */
const precache = new PrecacheController();
precache.addToCacheList(FILES);

/** A language's script and font are named like "assets/ru-…". English is kept with the game itself. */
const languageOf = ({ url }: { url: string }): string | undefined => /assets\/(?!en-)([a-z]{2})-[^/]*$/.exec(url)?.[1];

async function keepLanguage(code: string | undefined): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  for (const { url } of FILES.filter((file) => code && languageOf(file) === code))
    if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(url);
}

/** An update brings the languages that the player already has, since its first start may be offline. */
async function renewLanguages(): Promise<void> {
  const kept = await (await caches.open(cacheNames.precache)).keys();
  await Promise.all([...new Set(kept.map(languageOf))].map(keepLanguage));
}

self.addEventListener('install', (event) => {
  const game = new PrecacheController();
  game.addToCacheList(FILES.filter((file) => !languageOf(file)));
  void game.install(event);
  event.waitUntil(renewLanguages());
});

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
  const { type, script = '', code } = event.data ?? {};
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === 'LANGUAGE') event.waitUntil(keepLanguage(code));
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
