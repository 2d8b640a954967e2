import { REGISTRY } from '../storage/registry';
import { ANY_MATCH } from './changes';
import { createPersistence } from './persistence';
import type { Platform } from './state';

/** A page that comes back from the back/forward cache has missed all that other tabs did meanwhile. */
const onReturn = (listener: () => void): void =>
  window.addEventListener('pageshow', ({ persisted }) => persisted && listener());

export function browserPlatform(): Platform {
  const otherTabs = new BroadcastChannel('dominoes:matches');
  return {
    registry: REGISTRY,
    databaseName: 'dominoes',
    localStorage: () => localStorage,
    sessionStorage: () => sessionStorage,
    onDocumentChange(listener) {
      window.addEventListener('storage', ({ key }) => listener(key));
      onReturn(() => listener(null));
    },
    tellOtherTabs: (id) => otherTabs.postMessage(id),
    onOtherTab(listener) {
      otherTabs.addEventListener('message', ({ data }: MessageEvent<unknown>) => listener(String(data)));
      onReturn(() => listener(ANY_MATCH));
    },
    afterPaint: (work) => (document.hidden ? setTimeout(work) : requestAnimationFrame(() => setTimeout(work))),
    ...createPersistence(),
    startBotWorker: () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
    startMasterWorker: () => new Worker(new URL('./master.worker.ts', import.meta.url), { type: 'module' }),
    startCoachWorker: () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
    startBackupWorker: () => new Worker(new URL('./backup.worker.ts', import.meta.url), { type: 'module' }),
  };
}
