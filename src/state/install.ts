import { createStore, type StoreApi } from 'zustand';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export interface Installing {
  /** `offer` is there while the browser is willing to install the game. */
  readonly installStore: StoreApi<{ offer: InstallPrompt | null }>;
  readonly install: () => void;
}

export function createInstalling(page: EventTarget): Installing {
  const installStore = createStore<{ offer: InstallPrompt | null }>(() => ({ offer: null }));
  page.addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installStore.setState({ offer: event as InstallPrompt });
  });
  page.addEventListener('appinstalled', () => installStore.setState({ offer: null }));

  function install(): void {
    const { offer } = installStore.getState();
    installStore.setState({ offer: null });
    // The browser shows the outcome itself.
    offer?.prompt().catch(() => undefined);
  }

  return { installStore, install };
}

/**
 * Where the game runs on an iPhone or iPad, and null elsewhere. iOS makes no offer: the player adds the game from the
 * Share menu, and it then shares no storage with the browser. An iPad calls itself a Mac, but has touch.
 */
export function placeOnIos(): 'browser' | 'installed' | null {
  const { userAgent, maxTouchPoints } = navigator;
  if (!/iPhone|iPad/.test(userAgent) && !(userAgent.includes('Macintosh') && maxTouchPoints > 1)) return null;
  return matchMedia('(display-mode: standalone)').matches ? 'installed' : 'browser';
}
