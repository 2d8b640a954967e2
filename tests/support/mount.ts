import { act } from 'preact/test-utils';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

const shown = new Set<() => void>();

/** Draws an element into the page, with its effects run. */
export function render(element: ReactElement) {
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container);
  function unmount() {
    void act(() => root.unmount());
    container.remove();
    shown.delete(unmount);
  }
  shown.add(unmount);
  void act(() => root.render(element));
  return { container, unmount };
}

export const cleanup = () => shown.forEach((unmount) => unmount());
