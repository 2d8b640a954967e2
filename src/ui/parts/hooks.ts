import { useCallback, useEffect, useLayoutEffect, useState, useSyncExternalStore, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import type { Shape } from '../../layout';
import { useLibrary } from '../../store/library';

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

export function useShape(): Shape {
  const [portrait] = useState(() => matchMedia('(orientation: portrait)'));
  const subscribe = useCallback(
    (listener: () => void) => {
      portrait.addEventListener('change', listener);
      return () => portrait.removeEventListener('change', listener);
    },
    [portrait],
  );
  return useSyncExternalStore(subscribe, () => (portrait.matches ? 'upright' : 'wide'));
}

/** What `load` reads from the saved matches, read again when they change. Null until it is there. */
export function useFromLibrary<Value>(load: () => Promise<Value>): Value | null {
  const changes = useLibrary((library) => library.changes);
  const [value, setValue] = useState<Value | null>(null);
  useEffect(() => {
    let isWanted = true;
    void load().then((loaded) => isWanted && setValue(loaded));
    return () => {
      isWanted = false;
    };
  }, [load, changes]);
  return value;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}
