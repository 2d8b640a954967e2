import { readQuery } from '../links/query';
import { REGISTRY } from '../storage/registry';
import { ANY_MATCH } from './changes';
import { INSTANT_CLOCK, REAL_CLOCK } from './clock';
import { createPersistence } from './persistence';
import type { Platform } from './platform';

/** A page that comes back from the back/forward cache has missed all that other tabs did meanwhile. */
const onReturn = (listener: () => void): void =>
  window.addEventListener('pageshow', ({ persisted }) => persisted && listener());

const INSTANT_KEY = 'dominoes:instant';

/** A link can ask for the instant pace. It lasts as long as the tab, or without storage until the next reload. */
function isInstantTab(): boolean {
  const isAsked = readQuery(location.search).get('pace') === 'instant';
  try {
    if (isAsked) sessionStorage.setItem(INSTANT_KEY, 'true');
    return sessionStorage.getItem(INSTANT_KEY) !== null;
  } catch {
    return isAsked;
  }
}

export function browserPlatform(): Platform {
  const otherTabs = new BroadcastChannel('dominoes:matches');
  return {
    registry: REGISTRY,
    databaseName: 'dominoes',
    localStorage: () => localStorage,
    clock: isInstantTab() ? INSTANT_CLOCK : REAL_CLOCK,
    onDocumentChange(listener) {
      window.addEventListener('storage', ({ key }) => listener(key));
      onReturn(() => listener(null));
    },
    tellOtherTabs: (id) => otherTabs.postMessage(id),
    onOtherTab(listener) {
      otherTabs.addEventListener('message', ({ data }: MessageEvent<unknown>) => listener(String(data)));
      onReturn(() => listener(ANY_MATCH));
    },
    afterPaint: REAL_CLOCK.afterPaint,
    ...createPersistence(),
    workers: {
      bot: () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
      master: () => new Worker(new URL('./master.worker.ts', import.meta.url), { type: 'module' }),
      coach: () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
      trail: () => new Worker(new URL('./trail.worker.ts', import.meta.url), { type: 'module' }),
      backup: () => new Worker(new URL('./backup.worker.ts', import.meta.url), { type: 'module' }),
    },
  };
}
