import { useRef, useState } from 'react';
import { useApp } from './app';
import { createTaps } from './taps';
import { useListener } from './useListener';

/** On this screen no second tap of a double tap presses anything but the control that the first one pressed. */
export function useDoubleTapGuard(): void {
  const { clock } = useApp();
  const [taps] = useState(() => createTaps(clock));
  const pressed = useRef<Element>(null);

  function onClick(event: MouseEvent): void {
    // A click without a count comes from a key, or from a label or a script that passes one on.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest('a, button, label') ?? event.target;
    // The browser's own count also knows of a slow double click, and of a first tap on the screen before.
    if (control !== pressed.current && (event.detail > 1 || taps.isRepeat(event))) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    pressed.current = control;
    taps.note(event);
  }

  useListener('click', onClick, true);
}
