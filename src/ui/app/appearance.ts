import { isInstant } from '../../store/pace';
import { useSettings } from '../../store/preferences';

/** Puts the settings that only CSS needs on the root element, and keeps them there. */
export function syncAppearance(): void {
  const root = document.documentElement;
  const calm = matchMedia('(prefers-reduced-motion: reduce)');

  function apply(): void {
    const { theme, colouredPips } = useSettings.getState();
    root.dataset.theme = theme;
    root.dataset.pips = colouredPips ? 'coloured' : 'plain';
    root.dataset.motion = calm.matches || isInstant() ? 'off' : 'on';
    document
      .querySelector('meta[name="theme-color"]')
      ?.setAttribute('content', getComputedStyle(root).getPropertyValue('--panel'));
  }

  apply();
  useSettings.subscribe(apply);
  calm.addEventListener('change', apply);
}
