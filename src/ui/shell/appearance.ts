import type { App } from '../services/app';

/** Puts the settings that only CSS needs on the root element, and keeps them there. */
export function syncAppearance({ preferences, motion }: App): void {
  const root = document.documentElement;

  function apply(): void {
    const { theme, colouredPips } = preferences.settingsStore.getState();
    root.dataset.theme = theme;
    root.dataset.pips = colouredPips ? 'coloured' : 'plain';
    root.dataset.motion = motion.isOn() ? 'on' : 'off';
    document
      .querySelector('meta[name="theme-color"]')
      ?.setAttribute('content', getComputedStyle(root).getPropertyValue('--panel'));
  }

  apply();
  preferences.settingsStore.subscribe(apply);
  motion.onChange(apply);
}
