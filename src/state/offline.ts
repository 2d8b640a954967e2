import { createStore, type StoreApi } from 'zustand';
import type { Notices } from './notices';

export interface Offline {
  /** `isNewlyReady` from the moment that this visit has fetched the first offline copy. */
  readonly offlineStore: StoreApi<{ isNewlyReady: boolean }>;
  /** Fetches the offline copy, and looks for updates whenever the player comes back to the page. */
  readonly keep: () => Promise<void>;
  /** Adds a language to the offline copy, which otherwise has English alone. */
  readonly keepLanguage: (code: string) => Promise<void>;
}

const TAKE_OVER = { type: 'SKIP_WAITING' };
const TAKE_OVER_PATIENCE_MS = 4000;

const isAvailable = (): boolean => import.meta.env.PROD && 'serviceWorker' in navigator;

/** A copy that is hosted below another's path finds that one's registration, until it has its own. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | null> {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.scope === new URL('./', location.href).href ? registration : null;
}

/** Only the tab that asks is reloaded. Others keep running on the files of their own build. */
function switchTo(waiting: ServiceWorker | null): void {
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload(), { once: true });
  waiting.postMessage(TAKE_OVER);
}

/** Applies an update that was fetched earlier, before anything is shown. True when the page is about to reload. */
export async function applyWaitingUpdate(): Promise<boolean> {
  try {
    if (!isAvailable() || !navigator.serviceWorker.controller) return false;
    const waiting = (await ownRegistration())?.waiting;
    if (!waiting) return false;
    const tookOver = await new Promise<boolean>((resolve) => {
      navigator.serviceWorker.addEventListener('controllerchange', () => resolve(true), { once: true });
      setTimeout(resolve, TAKE_OVER_PATIENCE_MS, false);
      waiting.postMessage(TAKE_OVER);
    });
    if (tookOver) location.reload();
    return tookOver;
  } catch {
    return false;
  }
}

async function keepLanguage(code: string): Promise<void> {
  const registration = isAvailable() ? await ownRegistration().catch(() => null) : null;
  for (const worker of [registration?.installing, registration?.waiting, registration?.active])
    worker?.postMessage({ type: 'LANGUAGE', code });
}

export function createOffline({ notify }: Notices): Offline {
  const offlineStore = createStore(() => ({ isNewlyReady: false }));

  /** Follows every download, so that one which fails has no bearing on the next. */
  function watchDownloads(registration: ServiceWorkerRegistration): void {
    const offerUpdate = (): void => notify({ kind: 'update', apply: () => switchTo(registration.waiting) });
    function watchDownload(): void {
      const [worker, isFirstCopy] = [registration.installing, !registration.active];
      worker?.addEventListener('statechange', () => {
        if (worker.state === 'installed' && !isFirstCopy) offerUpdate();
        if (worker.state === 'activated' && isFirstCopy) offlineStore.setState({ isNewlyReady: true });
      });
    }
    if (registration.waiting && registration.active) offerUpdate();
    watchDownload();
    registration.addEventListener('updatefound', watchDownload);
  }

  async function keep(): Promise<void> {
    if (!isAvailable()) return;
    try {
      const registration = await navigator.serviceWorker.register('./sw.js');
      watchDownloads(registration);
      const script = document.querySelector<HTMLScriptElement>('script[type="module"]')?.src;
      registration.active?.postMessage({ type: 'RUNNING', script });
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden) registration.update().catch(() => undefined);
      });
    } catch {
      // Some private modes have no service worker. The game then runs online only.
    }
  }

  return { offlineStore, keep, keepLanguage };
}
