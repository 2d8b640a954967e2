import { useCallback, useEffect, useLayoutEffect, useState, useSyncExternalStore, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import type { Shape } from '../../layout';
import { useMessages } from './app';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Null until the element is measured, which is before its first paint. */
export function useSize(ref: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    function measure(): void {
      const { clientWidth: width = 0, clientHeight: height = 0 } = element ?? {};
      setSize((known) => (known?.width === width && known.height === height ? known : { width, height }));
    }
    measure();
    // Drawn at once, so that no frame shows the old size.
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}

function useMedia(query: string): boolean {
  const [media] = useState(() => matchMedia(query));
  const subscribe = useCallback(
    (listener: () => void) => {
      media.addEventListener('change', listener);
      return () => media.removeEventListener('change', listener);
    },
    [media],
  );
  return useSyncExternalStore(subscribe, () => media.matches);
}

export const useShape = (): Shape => (useMedia('(orientation: portrait)') ? 'upright' : 'wide');

/** A tablet or a desktop, as the style sheets reckon it. */
export const useIsRoomy = (): boolean => useMedia('(min-width: 44rem) and (min-height: 600px)');

/** The game's name follows the parts. */
export function useTitle(...parts: string[]): void {
  const { f, app } = useMessages();
  const title = f.facts(...parts, app.name);
  useEffect(() => {
    document.title = title;
  }, [title]);
}
