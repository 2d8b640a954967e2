import { REGISTRY } from '../storage/registry';
import type { Platform } from './state';

const HAS_ASKED = 'dominoes:asked-to-persist';

/** Firefox puts the question to the player, so it is asked once on a device, and again when the game is installed. */
async function askOnceToPersist(): Promise<void> {
  try {
    if (localStorage.getItem(HAS_ASKED)) return;
    localStorage.setItem(HAS_ASKED, 'true');
    await navigator.storage.persist();
  } catch {
    // The browser may say no, and the game can do nothing about that.
  }
}

export function browserPlatform(): Platform {
  window.addEventListener('appinstalled', () => void navigator.storage?.persist?.().catch(() => undefined));
  const otherTabs = new BroadcastChannel('dominoes:matches');
  return {
    registry: REGISTRY,
    databaseName: 'dominoes',
    localStorage: () => localStorage,
    sessionStorage: () => sessionStorage,
    onDocumentChange: (listener) => window.addEventListener('storage', ({ key }) => listener(key)),
    tellOtherTabs: (id) => otherTabs.postMessage(id),
    onOtherTab: (listener) =>
      otherTabs.addEventListener('message', ({ data }: MessageEvent<unknown>) => listener(String(data))),
    afterPaint: (work) => (document.hidden ? setTimeout(work) : requestAnimationFrame(() => setTimeout(work))),
    askToPersist: () => void askOnceToPersist(),
    startBotWorker: () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
    startMasterWorker: () => new Worker(new URL('./master.worker.ts', import.meta.url), { type: 'module' }),
    startCoachWorker: () => new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
    startBackupWorker: () => new Worker(new URL('./backup.worker.ts', import.meta.url), { type: 'module' }),
  };
}
