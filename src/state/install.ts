import { create } from 'zustand';
import type { Store } from './store';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export interface Installing {
  /** `offer` is there while the browser is willing to install the game. */
  readonly useInstall: Store<{ offer: InstallPrompt | null }>;
  readonly install: () => void;
}

export function createInstalling(page: EventTarget): Installing {
  const useInstall = create<{ offer: InstallPrompt | null }>(() => ({ offer: null }));
  page.addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    useInstall.setState({ offer: event as InstallPrompt });
  });
  page.addEventListener('appinstalled', () => useInstall.setState({ offer: null }));

  function install(): void {
    const { offer } = useInstall.getState();
    useInstall.setState({ offer: null });
    // The browser shows the outcome itself.
    offer?.prompt().catch(() => undefined);
  }

  return { useInstall, install };
}

/** iOS makes no offer: the player adds the game from the Share menu. An iPad calls itself a Mac, but has touch. */
export function installsByHand(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  const isApple = /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
  return isApple && !matchMedia('(display-mode: standalone)').matches;
}
