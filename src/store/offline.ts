import { notify } from './notices';

const TAKE_OVER = { type: 'SKIP_WAITING' };
const TAKE_OVER_PATIENCE_MS = 4000;

const isAvailable = (): boolean => import.meta.env.PROD && 'serviceWorker' in navigator;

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
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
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

/** Fetches the offline copy, and looks for updates whenever the player comes back to the page. */
export async function keepOffline(): Promise<void> {
  if (!isAvailable()) return;
  try {
    const { Workbox } = await import('workbox-window');
    const workbox = new Workbox('./sw.js');
    let registration: ServiceWorkerRegistration | undefined = undefined;
    let isFirstCopy = !(await navigator.serviceWorker.getRegistration())?.active;
    workbox.addEventListener('activated', () => {
      if (isFirstCopy) notify({ kind: 'offline-ready' });
      isFirstCopy = false;
    });
    workbox.addEventListener('waiting', () => {
      if (!isFirstCopy) notify({ kind: 'update', apply: () => switchTo(registration?.waiting ?? null) });
    });
    registration = await workbox.register({ immediate: true });
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration?.update().catch(() => undefined);
    });
  } catch {
    // Some private modes have no service worker. The game then runs online only.
  }
}
