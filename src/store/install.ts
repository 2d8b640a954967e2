import { create } from 'zustand';
import type { Store } from './store';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** `offer` is there while the browser is willing to install the game. */
export const useInstall: Store<{ offer: InstallPrompt | null }> = create<{ offer: InstallPrompt | null }>(() => ({
  offer: null,
}));

export function watchInstallOffers(): void {
  window.addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    useInstall.setState({ offer: event as InstallPrompt });
  });
  window.addEventListener('appinstalled', () => useInstall.setState({ offer: null }));
}

export function install(): void {
  const { offer } = useInstall.getState();
  useInstall.setState({ offer: null });
  offer?.prompt().catch(() => undefined);
}

/** iOS makes no offer: the player adds the game from the Share menu. An iPad calls itself a Mac, but has touch. */
export function installsByHand(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  const isApple = /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
  return isApple && !matchMedia('(display-mode: standalone)').matches;
}
