import { createInstalling, type Installing } from './create/install';

export const { useInstall, install }: Installing = createInstalling(window);

/** iOS makes no offer: the player adds the game from the Share menu. An iPad calls itself a Mac, but has touch. */
export function installsByHand(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  const isApple = /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
  return isApple && !matchMedia('(display-mode: standalone)').matches;
}
