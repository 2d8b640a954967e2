import { useCallback, useEffect, useLayoutEffect, useState, useSyncExternalStore, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import type { Shape } from '../../layout';
import { motionIsOn } from './motion';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/**
 * Null until the element is measured, which is before its first paint. One that is empty at first waits for the frame's
 * own layout, and so forces none.
 */
export function useSize(ref: RefObject<HTMLElement | null>, isEmpty = false): Size | null {
  const [canWait] = useState(isEmpty && motionIsOn());
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    function measure(): void {
      const { clientWidth: width = 0, clientHeight: height = 0 } = element ?? {};
      setSize((known) => (known?.width === width && known.height === height ? known : { width, height }));
    }
    if (!canWait) measure();
    // Drawn at once, so that no frame shows the old size.
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref, canWait]);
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

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}
